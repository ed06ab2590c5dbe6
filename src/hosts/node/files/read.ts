import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { textOf } from '../../../common/utf8.ts';
import { namesEntryPoint } from '../../../glsl/passes/declared-names.ts';
import {
  type FindInclude,
  MAX_SOURCE_LENGTH,
  type ShaderFile,
  tooLong,
} from '../../../glsl/passes/includes.ts';
import { readShader } from '../../../glsl/passes/read.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import type { Picture } from '../../../sides/picture/picture.ts';
import { decodePicture } from '../../../sides/picture/read.ts';
import { ownPath, shownPath } from './paths.ts';

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

export function requireFile(path: string): string {
  if (isFile(path)) return path;
  throw new Problem('usage', 'There is no such file.', { file: shownPath(path) });
}

export const readText = (path: string, options?: { fatal: boolean }): string =>
  textOf(readFileSync(path), shownPath(path), options);

export function readShaderFile(path: string): ShaderFile {
  const file = shownPath(path);
  if (statSync(path).size > MAX_SOURCE_LENGTH) throw tooLong(file);
  return { file, text: readText(path), isLibrary: dirname(path) === ownPath('shaders/lib') };
}

export const findInclude: FindInclude = (name, from) => {
  const path = [dirname(from), ownPath('shaders/lib'), ownPath('shaders')]
    .map((folder) => resolve(folder, name.replaceAll('\\', '/')))
    .find(isFile);
  return path === undefined ? undefined : readShaderFile(path);
};

/** Reads a shader, with includes from beside it or else from the library. */
export const loadShader = (path: string): ShaderSource => ({
  ...readShader(readShaderFile(resolve(path)), findInclude),
  hasVertexShader: isFile(path.replace(/\.\w+$|$/, '.vert')),
});

/** A shader that has no file. `name` stands for one in messages. */
export const loadShaderText = (name: string, text: string): ShaderSource =>
  readShader({ file: name, text }, findInclude);

export const readPicture = (path: string): Promise<Picture> =>
  decodePicture(readFileSync(requireFile(path)), shownPath(path));

/** The files that a shader takes in. One that cannot be read says why when it is loaded. */
export function includesOf(path: string): string[] {
  try {
    return loadShader(path)
      .files.slice(1)
      .map((file) => resolve(file));
  } catch {
    return [];
  }
}

/** As opposed to a file of helpers. Any other fault, such as a misspelt `main`, is told when it is loaded. */
export function isProgram(path: string): boolean {
  try {
    return !path.endsWith('.glsl') || namesEntryPoint(loadShader(path).text);
  } catch {
    return true;
  }
}
