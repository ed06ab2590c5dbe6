import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, relative } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('diptych/package.json'));

/** A file of the package itself. */
export const ownPath = (...parts: string[]): string => join(root, ...parts);

/** A path as a person would type it: relative if it is below the working folder. */
export function shownPath(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith('..') || isAbsolute(path) ? file : path;
}

/** One of the few files of p5's package that come with ours. */
export const p5Path = (file: string): string => ownPath('dist/p5', file);
