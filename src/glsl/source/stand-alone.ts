import type { ShaderSource } from './source.ts';

/** A shader as one file: its own includes are in place, and those of the library are included. */
export function standAlone({ text, files, origins, library = [] }: ShaderSource): string {
  const included = new Set<number>();
  const lines = text.split('\n').flatMap((line, at) => {
    const [file] = origins[at];
    if (!library.includes(file)) return line;
    return included.has(file) || !included.add(file) ? [] : `#include "${files[file].split('/').at(-1)}"`;
  });
  return lines.join('\n');
}
