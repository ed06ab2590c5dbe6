// diptych.config.json: the shaders to check, the site's own words, and what it keeps of the catalogue.
import * as v from 'valibot';
import { Problem, unknownName } from '../../../common/problem.ts';
import type { SiteWords } from '../../../tools/catalogue/catalogue.ts';
import { checked, readJson } from './json.ts';
import { ownPath, shownPath } from './paths.ts';
import { findConfig } from './sketchbook.ts';

const words = (most: number) =>
  v.pipe(
    v.string('Expected text'),
    v.trim(),
    v.nonEmpty('It is empty'),
    v.maxLength(most, `It may have ${most} characters`),
  );
const kept = v.optional(
  v.union([v.literal('all'), v.array(v.string())], 'Expected a list of names, or "all"'),
);

const FILE = {
  version: v.optional(v.literal(1, 'Expected the number 1, the only version that this release reads')),
  shaders: v.optional(v.pipe(v.array(v.unknown()), v.nonEmpty('List at least one shader'))),
  site: v.optional(v.unknown(), {}),
  builtIn: v.optional(v.unknown(), {}),
};
const SITE = { title: v.optional(words(120)), introduction: v.optional(words(4000)) };
const BUILT_IN = { sketches: kept, exercises: kept };

export interface Config {
  file?: string;
  /** Each is checked when it is to be verified. */
  shaders: unknown[];
  site: SiteWords;
  builtIn: Partial<Record<keyof typeof BUILT_IN, 'all' | string[]>>;
}

export function readConfigFile(file: string): Config {
  const { shaders = [], site, builtIn } = checked(FILE, readJson(file), file);
  return {
    file,
    shaders,
    site: checked(SITE, site, file, 'site'),
    builtIn: checked(BUILT_IN, builtIn, file, 'builtIn'),
  };
}

/** A working folder may have a config file and no sketches, when `root` is the catalogue's. */
export function configOf(root: string): Config {
  const file = findConfig(root === ownPath() ? process.cwd() : root);
  return file ? readConfigFile(shownPath(file)) : { shaders: [], site: {}, builtIn: {} };
}

/** Those of the built-in `names` that the config file keeps, in its order. Undefined if it does not say. */
export function keptBy({ file, builtIn }: Config, what: keyof Config['builtIn'], names: string[]) {
  const chosen = builtIn[what];
  if (typeof chosen !== 'object') return chosen && names;
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown === undefined) return [...new Set(chosen)];
  throw new Problem('usage', `builtIn.${what}: ${unknownName('name', unknown, names).message}`, { file });
}
