// What each of the exercises' addresses opens. The list does without the editor.
import type { VNode } from 'preact';
import { Problem } from '../../src/common/problem.ts';
import { unpackExercise } from '../../src/tools/exercises/share-link.ts';
import '../styles/exercises.css';
import { course, idOfText, readExercise } from './course.ts';
import { ListPage } from './list-page.tsx';

export async function exercisePage(page: string, id: string): Promise<VNode> {
  if (page === 'exercises') return <ListPage />;
  if (page === 'write-exercise') {
    const { WritePage } = await import('./write-page.tsx');
    return <WritePage start={id ? unpackExercise(id) : undefined} />;
  }

  const listed = page === 'exercise' ? course.find((each) => each.id === id) : sent(unpackExercise(id));
  if (!listed?.exercise) throw new Problem('file', listed?.problem ?? `There is no exercise "${id}".`);
  const { ExercisePage, solutionOf } = await import('./exercise-page.tsx');
  return <ExercisePage {...listed} exercise={listed.exercise} own={await solutionOf(listed.exercise)} />;
}

const sent = (text: string) => ({ ...readExercise({ id: 'exercise', text }), id: idOfText(text) });
