import { useEffect, useRef } from 'preact/hooks';
import type { Exercise, Puzzle } from '../../src/exercise/exercise.ts';
import { describeTrial, TRIALS } from '../../src/exercise/trials.ts';
import { allChoices } from '../../src/sketch/choices.ts';
import { queryOf } from '../../src/sketch/link.ts';
import type { Twins } from '../../src/sketch/twins.ts';
import type { Editing } from '../editor/follow.ts';
import { Icon } from '../parts/icon.tsx';
import { exerciseHref, type Listed, progressOf, record } from './course.ts';
import { Help } from './help.tsx';
import { Unsaved } from './list-page.tsx';
import { Prose } from './prose.tsx';
import { type Marking, useMarking } from './use-marking.ts';

interface CoachProps {
  id: string;
  exercise: Exercise;
  puzzle: Puzzle;
  own: Twins;
  editing: Editing;
  next?: Listed;
}

/** Says how the learner is doing, and offers help until they have passed. */
export function Coach({ id, exercise, puzzle, own, editing, next }: CoachProps) {
  const { passed, help } = progressOf(id);
  const marking = useMarking(editing, own, puzzle.part, help > 0);
  const passes = marking?.grade !== undefined && !marking.grade.failure;
  const declared = editing.workbench.halves.cpu.loaded.value?.info.params;
  const hasOtherParams = declared && JSON.stringify(declared) !== JSON.stringify(own.info.params);
  const onward = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (passes && !passed) record(id, { passed: true });
    // The hints' button has gone, and may have taken the keyboard's place with it.
    if (document.activeElement === document.body) onward.current?.focus();
  }, [passes]);

  return (
    <div class="coach">
      <div class="outcome" role="status" data-passes={passes}>
        {passes ? (
          <>
            <p>
              <Icon name="match" /> <strong>Passed.</strong> The two sides agree in all {TRIALS} trials, at
              different sizes and settings.
            </p>
            <Prose text={exercise.afterwards} />
          </>
        ) : (
          <NotYet marking={marking} puzzle={puzzle} editing={editing} />
        )}
      </div>
      {hasOtherParams && (
        <p>The parameters are the exercise's own: changing them in the code does nothing.</p>
      )}
      <Unsaved />
      {passes ? (
        <a ref={onward} class="button primary" href={next ? exerciseHref(next.id) : '#/exercises'}>
          {next ? `Next: ${next.exercise?.title ?? next.id}` : 'All exercises'} <Icon name="next" />
        </a>
      ) : (
        <Help
          {...{ help, puzzle, marking }}
          hints={exercise.hints}
          onMore={() => record(id, { help: help + 1 })}
          onTake={() => editing.workbench.edit(puzzle.solution)}
        />
      )}
    </div>
  );
}

function NotYet({
  marking,
  puzzle,
  editing: { studio },
}: {
  marking?: Marking;
  puzzle: Puzzle;
  editing: Editing;
}) {
  const status = studio.status.value;
  const yours = puzzle.part === 'cpu' ? 'loop' : 'shader';
  const { stage } = studio.settings.state.value;
  const failure = marking?.grade?.failure;
  if (!marking) return <p>The {yours} does not run yet. Look for a message under its code.</p>;
  if (marking.problem) return <p>One of the trials could not be run. {marking.problem}</p>;
  // Pictures that are playing have no verdict of their own.
  const differs = status === 'mismatch' || (status === 'playing' && marking.grade?.passed === 0);
  if (differs) return <p>The pictures differ. Edit the {yours}: it is checked as you type.</p>;
  if (!failure || status === 'checking') return <p>Checking…</p>;
  if (failure.comparison.doubt) return <p>This cannot be marked. {failure.comparison.doubt}</p>;

  if (stage !== undefined) return <p>The stage "{stage}" agrees. Try the next.</p>;

  const show = () => studio.settings.open(queryOf(allChoices(failure.scene.state)));
  return (
    <>
      <p>
        <strong>Nearly.</strong> An answer must agree at every setting, and this one differs at{' '}
        {describeTrial(failure.scene)}.
      </p>
      <button type="button" class="button" onClick={show}>
        Show me
      </button>
    </>
  );
}
