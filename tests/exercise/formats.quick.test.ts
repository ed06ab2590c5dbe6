import { readFileSync } from 'node:fs';
import { zlibSync } from 'fflate';
import { expect, it } from 'vitest';
import { packWord } from '../../src/tools/drafts/share-link.ts';
import { readProgress, withProgress } from '../../src/tools/exercises/progress.ts';
import { packExercise, unpackExercise } from '../../src/tools/exercises/share-link.ts';

const fixture = (ending: string) =>
  readFileSync(new URL(`fixtures/version-1.${ending}`, import.meta.url), 'utf8');

it('opens a link of format 1, and any text that it packs', () => {
  expect(unpackExercise(fixture('link.txt'))).toBe(fixture('md'));
  expect(unpackExercise(packExercise('# Été 🌲\r\n'))).toBe('# Été 🌲\r\n');
});

it.each([
  ['cut short', fixture('link.txt').slice(0, 100), /damaged/],
  ['from a later release', packWord({ version: 2, exercise: {} }), /format 2, from a later Diptych/],
  ['of something else', packWord({ version: 1, title: 'A draft' }), /holds no exercise/],
  ['too large', Buffer.from(zlibSync(new Uint8Array(2 ** 21))).toString('base64url'), /1 MB/],
])('refuses a link that is %s', (_, word, message) => expect(() => unpackExercise(word)).toThrow(message));

it('reads and writes progress of format 1', () => {
  const text = fixture('progress.json');
  expect(readProgress(text)).toEqual({ passed: true, help: 2 });
  expect(JSON.parse(withProgress(withProgress(undefined, { help: 2 }), { passed: true }))).toEqual(
    JSON.parse(text),
  );
});

it.each([undefined, '', '{"version":1,"pas', 'null', '{"version":1,"passed":"yes","help":-3}'])(
  'takes %s for no progress, and goes on from there',
  (text) => {
    expect(readProgress(text)).toEqual({ passed: false, help: 0 });
    expect(readProgress(withProgress(text, { help: 1 }))).toEqual({ passed: false, help: 1 });
  },
);

it('keeps what a later release stored', () => {
  const later = { version: 2, passed: true, help: 0, stars: 3 };
  expect(JSON.parse(withProgress(JSON.stringify(later), { help: 1 }))).toEqual({ ...later, help: 1 });
});
