import { Problem } from '../problem.ts';
import { blankComments, type Origin, type ShaderSource } from './source.ts';

export interface ShaderFile {
  file: string;
  text: string;
}

/** Finds the file that `from` means by `name`. */
export type FindInclude = (name: string, from: string) => ShaderFile | undefined;

const INCLUDE = /^\s*#\s*include\s*["<]([^">]+)[">]\s*$/;

/** Puts each `#include`d file in place, once, however many files ask for it. */
export function expandIncludes(main: ShaderFile, find: FindInclude): ShaderSource {
  const files: string[] = [];
  const lines: string[] = [];
  const origins: Origin[] = [];

  function add({ file, text }: ShaderFile, chain: string[]): void {
    const index = files.push(file) - 1;
    const plain = text.replace(/\r\n?/g, '\n');
    const code = blankComments(plain).split('\n');
    plain.split('\n').forEach((line, row) => {
      const name = INCLUDE.exec(code[row])?.[1];
      if (name === undefined) {
        lines.push(line);
        origins.push([index, row + 1]);
        return;
      }
      const place = { file, line: row + 1 };
      const included = find(name, file);
      if (!included)
        throw new Problem('include', `"${name}" is neither beside this file nor in the library.`, place);
      if (chain.includes(included.file)) {
        throw new Problem(
          'include',
          `These includes go in a circle: ${[...chain, included.file].join(' > ')}.`,
          place,
        );
      }
      if (!files.includes(included.file)) add(included, [...chain, included.file]);
    });
  }

  add(main, [main.file]);
  return { text: lines.join('\n'), files, origins };
}
