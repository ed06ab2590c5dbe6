// An exercise as one word of a link: its whole file, compressed.
import * as v from 'valibot';
import { Problem } from '../../common/problem.ts';
import { packWord, unpackWord } from '../drafts/share-link.ts';

const VERSION = 1;

export const packExercise = (text: string): string => packWord({ version: VERSION, exercise: text });

/** Gives the file's text. */
export function unpackExercise(word: string): string {
  const content = unpackWord(word);
  if (v.is(v.object({ version: v.literal(VERSION), exercise: v.string() }), content)) return content.exercise;
  const isLater = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), content);
  throw new Problem(
    'file',
    isLater
      ? `This link has format ${content.version}, from a later Diptych. This one reads ${VERSION}.`
      : 'This link holds no exercise.',
  );
}
