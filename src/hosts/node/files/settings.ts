// A sketch's settings file, with the pictures beside it that it names.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import type { SketchCode } from '../../../sides/engine.ts';
import { isPictureFile } from '../../../sides/picture/read.ts';
import { checked, readJson } from './json.ts';
import { shownPath } from './paths.ts';
import { isFile } from './read.ts';

const scalar = v.union([v.number(), v.boolean(), v.string()]);
const text = v.pipe(
  v.union([scalar, v.array(scalar)], 'Expected a number, true or false, text or a list of them'),
  v.transform(String),
);
const FIELDS = {
  ...v.entriesFromList(['size', 'seed', 'time', 'frame', 'mouse'], v.optional(text)),
  set: v.optional(v.record(v.string(), text), {}),
};

export function readSettings(path: string): Pick<SketchCode, 'settings'> & { dependencies: string[] } {
  const file = shownPath(path);
  const choices = checked(FIELDS, readJson(file), file);
  const beside = Object.values(choices.set)
    .filter((name) => isPictureFile(name) && name === basename(name))
    .map((name) => join(dirname(path), name));
  const pictures = beside.filter(isFile).map((each) => [basename(each), readFileSync(each, 'base64')]);
  return {
    settings: { file, choices, pictures: Object.fromEntries(pictures) },
    dependencies: [path, ...beside],
  };
}
