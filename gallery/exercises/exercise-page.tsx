import { type Signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { SketchCode } from '../../src/sides/engine.ts';
import type { Exercise, ExerciseFile } from '../../src/tools/exercises/exercise.ts';
import { asGraded } from '../../src/tools/exercises/grade.ts';
import { packExercise } from '../../src/tools/exercises/share-link.ts';
import type { Editing } from '../editor/editing.ts';
import { EditorPage } from '../editor/editor-page.tsx';
import { inSandbox } from '../editor/sandbox.ts';
import { Icon } from '../parts/icon.tsx';
import { Segments } from '../parts/segments.tsx';
import { course, exerciseHref, graded, kindNameOf, progressOf } from './course.ts';
import { Feedback } from './feedback.tsx';
import { GradeBadge, type Standing } from './grade-badge.tsx';
import { loadCode } from './load-code.ts';
import { Prose } from './prose.tsx';

interface ExerciseProps extends ExerciseFile {
  exercise: Exercise;
  /** The twins of its solution. A remix has none. */
  own?: SketchCode;
}

const ON_REMIXING =
  'Change either side. **Work on this side alone** sets the other aside, until you feel like porting.';

/** In a sandbox of their own, since each edit ends the work in the editor's. */
export async function solutionOf({ title, puzzle }: Exercise): Promise<SketchCode | undefined> {
  return puzzle && inSandbox((engine) => loadCode(engine, puzzle.solution, title));
}

export function ExercisePage(props: ExerciseProps) {
  const { id, own } = props;
  const { title, starter, puzzle } = props.exercise;
  const standing = useSignal<Standing>('Checking…');
  return (
    <EditorPage
      start={{ title, code: starter, query: '' }}
      // A remix is someone's own sketch, and is listed with their drafts.
      draftKey={puzzle ? `exercise/${id}` : `remix-${id.replace('/', '-')}`}
      readOnly={puzzle && (puzzle.part === 'cpu' ? 'gpu' : 'cpu')}
      painted={own && puzzle && ((sketch) => asGraded(own, { part: puzzle.part, sketch }))}
      title={title}
      panel={(editing) => <Guide {...props} editing={editing} standing={standing} />}
      grade={puzzle && <GradeBadge standing={standing} />}
    />
  );
}

interface GuideProps extends ExerciseProps {
  editing: Editing;
  standing: Signal<Standing>;
}

function Guide({ id, text, exercise, own, editing, standing }: GuideProps) {
  const { summary, task, starter, puzzle } = exercise;
  const { passed } = progressOf(id);
  const number = graded.findIndex((each) => each.id === id) + 1;
  const place = course.findIndex((each) => each.id === id);
  const next = place < 0 ? undefined : course[place + 1];
  const copyHref = useMemo(() => `#/write-exercise/${packExercise(text)}`, [text]);

  const startAgain = () => {
    if (confirm('Replace your code with the code that this started from?'))
      editing.editor.autosave.edit(starter);
  };
  return (
    <section class="guide" aria-label="Exercise" data-graded={puzzle !== undefined}>
      <div class="brief">
        <nav aria-label="Exercises">
          <a href="#/exercises">
            <Icon name="previous" /> All exercises
          </a>
          {number > 0 && (
            <span>
              {number} of {graded.length}
              {passed && ', passed'}
            </span>
          )}
        </nav>
        <h2>{kindNameOf(exercise)}</h2>
        <Prose text={[summary, task, puzzle ? '' : ON_REMIXING].join('\n\n')} />
        <StageSwitch editing={editing} />
      </div>
      {puzzle && own && <Feedback {...{ id, exercise, puzzle, own, editing, next, standing }} />}
      <footer>
        <button type="button" onClick={startAgain}>
          Start again
        </button>
        <a href={copyHref}>Adapt for a class</a>
        {next && <a href={exerciseHref(next.id)}>{puzzle && !passed ? 'Skip' : 'Next'}</a>}
      </footer>
    </section>
  );
}

/** The strip of stages is below the code, from where the pictures cannot be seen. */
function StageSwitch({ editing }: { editing: Editing }) {
  const { settings } = editing.model;
  const stages = settings.stages.value;
  if (stages.length === 1) return null;
  return (
    <Segments
      label="Stage"
      options={Object.fromEntries(stages.map(({ stage = '' }) => [stage, stage || 'whole picture']))}
      chosen={settings.state.value.stage ?? ''}
      onChoose={(stage) => settings.change({ stage: stage || undefined })}
    />
  );
}
