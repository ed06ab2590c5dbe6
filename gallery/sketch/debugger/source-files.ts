import type { ShaderSource } from '../../../src/glsl/source/source.ts';
import { type Line, linesOf } from '../../code/listing.ts';

/** A shader's files as highlighted lines, taken from the very text that is run. Its `#include` lines are gone. */
export function filesOf({ text, files, origins }: ShaderSource): { file: string; lines: Line[] }[] {
  const all = linesOf({ name: 'shader.frag', text });
  return files.map((file, index) => ({
    file,
    lines: all.flatMap((line, row) =>
      origins[row]?.[0] === index ? { ...line, number: origins[row][1] } : [],
    ),
  }));
}
