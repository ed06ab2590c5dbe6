import { isAbsolute, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file is two folders deep both as source and once compiled into dist/node.
const root = fileURLToPath(new URL('../..', import.meta.url));

/** A file of the package itself. */
export const ownPath = (...parts: string[]): string => join(root, ...parts);

/** A path as a person would type it: relative if it is below the working folder. */
export function shownPath(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith('..') || isAbsolute(path) ? file : path;
}
