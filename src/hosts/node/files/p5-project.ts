// Which paths are p5 sketches.
import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isP5Script } from '../../../sides/p5/read/recognise.ts';
import { isFile, readText } from './read.ts';

const PAGE = 'index.html';

export const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** A project's page stands for its folder. */
export const withoutPage = (path: string): string => (basename(path) === PAGE ? dirname(path) : path);

/** A folder or a zip, as the p5 web editor saves one. */
export const isProject = (path: string): boolean =>
  isFile(join(withoutPage(path), PAGE)) || (/\.zip$/i.test(path) && isFile(path));

export const isP5 = (path: string): boolean =>
  isProject(path) || (/\.js$/i.test(path) && isFile(path) && isP5Script(readText(path)));
