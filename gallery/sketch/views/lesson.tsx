import { finishedOf, patternOf, patterns, type Sketch, startOf } from '../../common/catalogue.ts';
import { sharpHref } from '../../common/route.ts';
import { Icon } from '../../parts/icon.tsx';

/** The sketch's idea, one thing to try, and its neighbours in the course. */
export function Lesson({ sketch: { id, info } }: { sketch: Sketch }) {
  const all = patterns.value;
  const place = all.findIndex((entry) => entry.id === patternOf(id)?.id);
  const finished = finishedOf(id);
  const [previous, next] = place < 0 ? [] : [all[place - 1], all[place + 1]];
  const idea = info.lesson?.idea ?? info.summary;
  return (
    <section class="lesson" aria-label="Lesson">
      {idea && (
        <div>
          <h2>The idea</h2>
          <p>{idea}</p>
        </div>
      )}
      {info.lesson && (
        <div>
          <h2>Try this</h2>
          <p>{info.lesson.tryThis}</p>
        </div>
      )}
      {finished && (
        <div>
          <h2>
            Then, <a href={sharpHref(finished)}>the finished version</a>
          </h2>
          <p>{finished.lesson?.idea ?? finished.summary}</p>
        </div>
      )}
      <nav aria-label="Course">
        {previous && (
          <a class="button" rel="prev" href={sharpHref(startOf(previous))}>
            <Icon name="previous" /> {previous.title}
          </a>
        )}
        {next && (
          <a class="button" rel="next" href={sharpHref(startOf(next))}>
            {next.title} <Icon name="next" />
          </a>
        )}
      </nav>
    </section>
  );
}
