// An exercise as one word of a link: its whole file, compressed.
import * as v from 'valibot';
import { envelope } from '../../common/envelope.ts';
import { Problem } from '../../common/problem.ts';
import { packWord, unpackWord } from '../drafts/share-link.ts';

const FORMAT = envelope(1, v.object({ exercise: v.string() }));

const noExercise = () => new Problem('file', 'This link holds no exercise.');

export const packExercise = (text: string): string => packWord(FORMAT.wrap({ exercise: text }));

/** Gives the file's text. */
export const unpackExercise = (word: string): string =>
  FORMAT.unwrap(unpackWord(word), 'link', noExercise).exercise;
