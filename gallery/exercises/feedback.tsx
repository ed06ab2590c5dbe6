import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../src/core/scene.ts';
import { allChoices } from '../../src/core/state/choices.ts';
import { queryOf } from '../../src/core/state/query.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import type { Exercise, Puzzle } from '../../src/tools/exercises/exercise.ts';
import { describeTrial, TRIALS } from '../../src/tools/exercises/trials.ts';
import type { Editing } from '../editor/editing.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { type CourseEntry, cpuNameOf, exerciseHref, progressOf, record } from './course.ts';
import type { Standing } from './grade-badge.tsx';
import { Help } from './help.tsx';
import { Prose } from './prose.tsx';
import { Unsaved } from './unsaved.tsx';
import { type Marking, useMarking } from './use-marking.ts';

interface FeedbackProps {
  id: string;
  exercise: Exercise;
  puzzle: Puzzle;
  own: SketchCode;
  editing: Editing;
  next?: CourseEntry;
  /** It is kept up to date here, to be shown beside the code. */
  standing: Signal<Standing>;
}

/** Says how the learner is doing, and offers help until they have passed. */
export function Feedback({ id, exercise, puzzle, own, editing, next, standing }: FeedbackProps) {
  const { passed, help } = progressOf(id);
  const marking = useMarking(editing, own, puzzle.part, help > 0);
  const failure = marking?.grade?.failure;
  const passes = marking?.grade !== undefined && !failure;
  const [shortfall, reason] = shortfallOf(
    editing,
    puzzle.part === 'cpu' ? cpuNameOf(exercise) : 'shader',
    marking,
  );
  useLayoutEffect(() => {
    standing.value = passes ? 'Passed' : shortfall;
  }, [passes, shortfall]);
  const { loop, p5 } = editing.editor.loaders.cpu.loaded.value ?? {};
  const declared = (loop ?? p5)?.info.params;
  const hasOtherParams = declared && JSON.stringify(declared) !== JSON.stringify(own.info.params);
  const onward = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (passes && !passed) record(id, { passed: true });
    // The hints' button has gone, and may have taken the keyboard's place with it.
    if (document.activeElement === document.body) onward.current?.focus();
  }, [passes]);
  const show = ({ state }: Scene) => editing.model.settings.open(queryOf(allChoices(state)));

  return (
    <div class="feedback">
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
          <p>{reason}</p>
        )}
        {failure && shortfall === 'Nearly' && <Button label="Show me" onClick={() => show(failure.scene)} />}
      </div>
      {hasOtherParams && (
        <p>The parameters are the exercise's own: changing them in the code does nothing.</p>
      )}
      <Unsaved what="Your progress" />
      {passes ? (
        <a ref={onward} class="button primary" href={next ? exerciseHref(next.id) : '#/exercises'}>
          {next ? `Next: ${next.exercise?.title ?? next.id}` : 'All exercises'} <Icon name="next" />
        </a>
      ) : (
        <Help {...{ id, puzzle, marking, editing }} hints={exercise.hints} />
      )}
    </div>
  );
}

/** How an answer that has not passed stands, and why. */
function shortfallOf({ model }: Editing, yours: string, marking?: Marking): [Standing, ComponentChildren] {
  const status = model.status.value;
  const { stage } = model.settings.state.value;
  const failure = marking?.grade?.failure;
  if (!marking) return ['Not yet', `The ${yours} does not run yet. Look for a message under its code.`];
  if (marking.problem) return ['Not yet', `One of the trials could not be run. ${marking.problem}`];
  // Pictures that are playing have no verdict of their own.
  const differs = status === 'mismatch' || (status === 'playing' && marking.grade?.passed === 0);
  if (differs) return ['Not yet', `The pictures differ. Edit the ${yours}: it is checked as you type.`];
  if (!failure || status === 'checking') return ['Checking…', 'Checking…'];
  if (failure.comparison.doubt) return ['Not yet', `This cannot be marked. ${failure.comparison.doubt}`];
  if (stage !== undefined) return ['Not yet', `The stage "${stage}" agrees. Try the next.`];
  const trial = describeTrial(failure.scene);
  return [
    'Nearly',
    <>
      <strong>Nearly.</strong> An answer must agree at every setting, and this one differs at {trial}.
    </>,
  ];
}
