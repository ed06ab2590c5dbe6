import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../shell/page.tsx';
import {
  type CourseEntry,
  course,
  exerciseHref,
  goals,
  graded,
  kindNameOf,
  progressOf,
  remixes,
} from './course.ts';
import { Prose } from './prose.tsx';
import { Unsaved } from './unsaved.tsx';

export function ListPage() {
  useEffect(() => {
    const stop = new AbortController();

    // The list is of use without its pictures.
    if (goals.value.size < course.length)
      import('./goals.ts').then(({ paintGoals }) => paintGoals(stop.signal)).catch(() => {});
    return () => stop.abort();
  }, []);

  const left = graded.filter(({ id }) => !progressOf(id).passed);
  const passed = graded.length - left.length;
  // Someone who began with the loops goes on with those, and is not sent back to p5.
  const furthest = graded.findLast((each) => !left.includes(each));
  const next =
    (furthest && left.find(({ exercise }) => exercise?.isP5 === furthest.exercise?.isP5)) ?? left[0];
  const write = (
    <a class="button" href="#/write-exercise">
      <Icon name="edit" />
      <span>Write an exercise</span>
    </a>
  );
  return (
    <Page title="Exercises" isLanding actions={write}>
      <div class="exercise-hero">
        <div>
          <h2>Make the two pictures agree.</h2>
          <p>
            One side is written, and the other is yours. Each takes about ten minutes, and a little JavaScript
            is all that you need.
          </p>
        </div>
        <div class="tally">
          {next && (
            <a class="button primary" href={exerciseHref(next.id)}>
              {passed > 0 ? 'Go on' : 'Start'}: {next.exercise?.title ?? next.id}
            </a>
          )}
          <p>
            {passed} of {graded.length} passed
          </p>
        </div>
      </div>
      <Unsaved what="Your progress" />
      <ol class="wall exercises">
        {graded.map((each, index) => (
          <Card key={each.id} {...each} number={index + 1} />
        ))}
      </ol>
      {remixes.length > 0 && (
        <>
          <div class="exercise-hero">
            <div>
              <h2>Remixes</h2>
              <p>No right answer, and no marks. Change either side, and keep what you like.</p>
            </div>
          </div>
          <ul class="wall exercises">
            {remixes.map((each) => (
              <Card key={each.id} {...each} />
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}

function Card({ id, exercise, problem, number }: CourseEntry & { number?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = goals.value.get(id);
  useLayoutEffect(() => picture && canvas.current?.getContext('2d')?.putImageData(picture, 0, 0), [picture]);
  return (
    <li>
      <a class="card" href={exerciseHref(id)}>
        <div class="thumbnail">
          <div class="live">
            {picture && <canvas ref={canvas} width={picture.width} height={picture.height} />}
          </div>
          {problem && <pre class="problem">{problem}</pre>}
          {progressOf(id).passed && (
            <div class="result">
              <span class="badge" data-status="match">
                <Icon name="match" />
                passed
              </span>
            </div>
          )}
        </div>
        <div>
          {number && exercise && <p class="kind">{kindNameOf(exercise)}</p>}
          <h3>
            {number && <span class="number">{number}</span>} {exercise?.title ?? id}
          </h3>
          <Prose text={exercise?.summary ?? ''} />
        </div>
      </a>
    </li>
  );
}
