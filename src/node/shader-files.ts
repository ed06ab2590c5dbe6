import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expandIncludes, type FindInclude, type ShaderFile } from '../shader/includes.ts';
import type { ShaderSource } from '../shader/source.ts';
import { ownPath, shownPath } from './paths.ts';

export const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

export const readText = (path: string): string => new TextDecoder().decode(readFileSync(path));

const readShaderFile = (path: string): ShaderFile => ({ file: shownPath(path), text: readText(path) });

const findInclude: FindInclude = (name, from) => {
  const path = [dirname(from), ownPath('shaders/lib'), ownPath('shaders')]
    .map((folder) => resolve(folder, name))
    .find(isFile);
  return path === undefined ? undefined : readShaderFile(path);
};

/** Reads a shader, with includes from beside it or else from the library. */
export const loadShader = (path: string): ShaderSource => expandIncludes(readShaderFile(path), findInclude);
