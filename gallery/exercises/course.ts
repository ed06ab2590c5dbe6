import files from 'virtual:diptych/exercises';
import { signal } from '@preact/signals';
import crc32 from 'crc-32';
import { messageOf } from '../../src/common/problem.ts';
import type { Exercise, ExerciseFile, Kind } from '../../src/tools/exercises/exercise.ts';
import { parseExercise } from '../../src/tools/exercises/parse.ts';
import { type Progress, readProgress, withProgress } from '../../src/tools/exercises/progress.ts';
import { revision } from '../storage/entries.ts';
import { textOf, write } from '../storage/store.ts';

/** An exercise's file, and what it says or else what is wrong with it. */
export interface CourseEntry extends ExerciseFile {
  exercise?: Exercise;
}

const KIND_NAMES: Record<Kind, string> = {
  'to-shader': 'Port the loop to a shader',
  'to-loop': 'Port the shader to a loop',
  differ: 'Find why they differ',
  remix: 'Remix',
};

/** What an exercise's words call its CPU twin. */
export const cpuNameOf = ({ isP5 }: Exercise): string => (isP5 ? 'p5 sketch' : 'loop');

export const kindNameOf = (exercise: Exercise): string =>
  KIND_NAMES[exercise.kind].replace('loop', cpuNameOf(exercise));

export function readExercise({ id, text, problem }: ExerciseFile): CourseEntry {
  if (problem) return { id, text, problem };
  try {
    return { id, text, exercise: parseExercise(text, `${id}.md`) };
  } catch (error) {
    return { id, text, problem: messageOf(error) };
  }
}

const all = files.map(readExercise);
export const remixes = all.filter(({ exercise }) => exercise?.kind === 'remix');
export const graded = all.filter((each) => !remixes.includes(each));
export const course = [...graded, ...remixes];

/** The picture that each exercise should come to, once it is painted. */
export const goals = signal<ReadonlyMap<string, ImageData>>(new Map());

export const exerciseHref = (id: string): string => `#/exercise/${encodeURIComponent(id)}`;

/** An exercise from a link is known by its text. No file's name has a slash, so it never takes the work of another. */
export const idOfText = (text: string): string => `sent/${(crc32.str(text) >>> 0).toString(36)}`;

/** Follows the store, in every tab. */
export function progressOf(id: string): Progress {
  revision.value;
  return readProgress(textOf(`progress/${id}`));
}

export function record(id: string, change: Partial<Progress>): void {
  write(`progress/${id}`, withProgress(textOf(`progress/${id}`), change));
}
