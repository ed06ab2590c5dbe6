// A sketch's settings file, with the pictures beside it that it names.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { Problem } from '../../../common/problem.ts';
import { SAMPLE_PICTURE } from '../../../core/sketch/params.ts';
import type { SketchCode } from '../../../sides/engine.ts';
import { isPictureFile } from '../../../sides/picture/picture.ts';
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
  const names = Object.values(choices.set).filter((name) => isPictureFile(name) && name !== SAMPLE_PICTURE);
  const pathOf = (name: string) => join(dirname(path), name);
  // A site publishes them, so a file that came from someone else must not reach for any other.
  const astray = names.find((name) => name !== basename(name) || !isFile(pathOf(name)));
  if (astray) throw new Problem('file', `There is no picture ${astray} beside it.`, { file });
  const pictures = Object.fromEntries(names.map((name) => [name, readFileSync(pathOf(name), 'base64')]));
  return { settings: { file, choices, pictures }, dependencies: [path, ...names.map(pathOf)] };
}
