import { useMemo } from 'preact/hooks';
import type { Exercise, ExerciseFile } from '../../src/exercise/exercise.ts';
import { packExercise } from '../../src/exercise/link.ts';
import { EditorPage } from '../editor/editor-page.tsx';
import type { Editing } from '../editor/follow.ts';
import { Icon } from '../parts/icon.tsx';
import { Coach } from './coach.tsx';
import { course, exerciseHref, graded, KIND_NAMES, progressOf } from './course.ts';
import { Prose } from './prose.tsx';

interface ExerciseProps extends ExerciseFile {
  exercise: Exercise;
}

export function ExercisePage(props: ExerciseProps) {
  const { title, starter, puzzle } = props.exercise;
  return (
    <EditorPage
      start={{ title, code: starter, query: '' }}
      // A remix is someone's own sketch, and is listed with their drafts.
      draftKey={puzzle ? `exercise/${props.id}` : `remix-${props.id.replace('/', '-')}`}
      readOnly={puzzle && (puzzle.part === 'cpu' ? 'gpu' : 'cpu')}
      title={title}
      panel={(editing) => <Guide {...props} editing={editing} />}
    />
  );
}

function Guide({ id, text, exercise, editing }: ExerciseProps & { editing: Editing }) {
  const { kind, summary, task, starter, puzzle } = exercise;
  const { passed } = progressOf(id);
  const number = graded.findIndex((each) => each.id === id) + 1;
  const place = course.findIndex((each) => each.id === id);
  const next = place < 0 ? undefined : course[place + 1];
  const copyHref = useMemo(() => `#/write-exercise/${packExercise(text)}`, [text]);

  const startAgain = () => {
    if (confirm('Replace your code with the code that this started from?')) editing.workbench.edit(starter);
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
        <h2>{KIND_NAMES[kind]}</h2>
        <Prose text={`${summary}\n\n${task}`} />
      </div>
      {puzzle && <Coach {...{ id, exercise, puzzle, editing, next }} />}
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
