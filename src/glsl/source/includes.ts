import { Problem } from '../../common/problem.ts';
import { codeLines, DialectPreprocessor, isDirective } from '../passes/preprocess.ts';
import { tokenise } from '../preprocessor/tokens.ts';
import { ShaderError } from './error.ts';
import type { Origin, ShaderSource } from './source.ts';

export interface ShaderFile {
  file: string;
  text: string;
  /** For a text that was cut out of its file: the file's line for each of its own. */
  lines?: readonly number[];
}

/** Finds the file that `from` means by `name`. */
export type FindInclude = (name: string, from: string) => ShaderFile | undefined;

/** Of a shader with all that it includes, in characters. */
export const MAX_SOURCE_LENGTH = 2 ** 20;
const MAX_INCLUDE_DEPTH = 32;

const INCLUDE = /^\s*#\s*include\s*["<]([^">]+)[">][\s;]*$/;

export const tooLong = (file: string): Problem =>
  new Problem('limit', 'The shader, with what it includes, is past the limit of 1 MB.', { file });

/** Puts each `#include`d file in place, once, however many files ask for it. */
export function expandIncludes(main: ShaderFile, find: FindInclude): ShaderSource {
  const files: string[] = [];
  const lines: string[] = [];
  const origins: Origin[] = [];
  const preprocessor = new DialectPreprocessor(main.text);
  let length = 0;

  function add({ file, text, lines: ownLines }: ShaderFile, chain: string[]): void {
    length += text.length;
    if (length > MAX_SOURCE_LENGTH) throw tooLong(main.file);
    const index = files.push(file) - 1;
    const plain = text.replace(/\r\n?/g, '\n');
    const code = codeLines(plain);
    plain.split('\n').forEach((written, row) => {
      const line = ownLines?.[row] ?? row + 1;
      const name = INCLUDE.exec(code[row])?.[1];
      if (name !== undefined && preprocessor.isActive) {
        include(name, { file, line }, chain);
        return;
      }
      if (isDirective(code[row])) follow(code[row]);
      lines.push(written);
      origins.push([index, line]);
    });
  }

  function follow(directive: string): void {
    try {
      preprocessor.read(tokenise(directive));
    } catch (error) {
      // It is reported when the shader is translated. An editor must be able to load a faulty one.
      if (!(error instanceof ShaderError)) throw error;
    }
  }

  function include(name: string, place: { file: string; line: number }, chain: string[]): void {
    const included = find(name, place.file);
    if (!included)
      throw new Problem('include', `"${name}" is neither beside this file nor in the library.`, place);
    const longer = [...chain, included.file];
    if (chain.includes(included.file))
      throw new Problem('include', `These includes go in a circle: ${longer.join(' > ')}.`, place);
    if (chain.length > MAX_INCLUDE_DEPTH)
      throw new Problem('limit', `Includes are nested past the limit of ${MAX_INCLUDE_DEPTH} deep.`, place);
    if (!files.includes(included.file)) add(included, longer);
  }

  add(main, [main.file]);
  return { text: lines.join('\n'), files, origins };
}
