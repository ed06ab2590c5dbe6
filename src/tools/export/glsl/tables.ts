// Without textures, a small table becomes an array, and its sampler a number that says which.
import { Problem } from '../../../common/problem.ts';
import { isTable } from '../../../core/state/inputs.ts';
import type { Token } from '../../../glsl/preprocessor/tokens.ts';
import { lines } from '../shared/text.ts';
import { literalOf } from './literals.ts';
import type { Uniform } from './portable.ts';

/** Of all tables together. Drivers compile longer arrays slowly, or not at all. */
const MAX_TABLE_NUMBERS = 4096;

const SAMPLING = /^(texture(Proj|Lod|Grad|Offset)*|texelFetchOffset)$/;

export const TABLE_WORDS = { sampler2D: 'int', texelFetch: 'tableFetch', textureSize: 'tableSize' };

/** By the numbers in a cell: its type, and what a texture would give for the rest. */
const CELLS = [
  ['float', ', 0.0, 0.0, 1.0'],
  ['vec2', ', 0.0, 1.0'],
  ['vec3', ', 1.0'],
  ['vec4', ''],
];

/** A buffer that the host keeps: its GLSL for the texture, and for the size of the part that is in use. */
export interface HostBuffer {
  texture: string;
  size: string;
}

/** Declares the tables and the `buffers`, and the two functions that read them. */
export function tableCode(
  samplers: (Uniform & { value: unknown })[],
  buffers: (Uniform & HostBuffer)[],
  code: readonly Token[],
  host: string,
): string {
  const names = [...samplers, ...buffers].map(({ name }) => name).join(' and ');
  const refusal = (why: string) =>
    new Problem('export', `A ${host} shader cannot hold the table ${names}: ${why}.`);
  const tables = samplers.map(({ name, word, value }) => {
    if (!isTable(value)) throw refusal(`nothing is given for ${name}`);
    const cells = value.width * value.height;
    const [type, rest] = CELLS[value.data.length / cells - 1];
    return { ...value, word, cells, type, rest };
  });
  const count = tables.reduce((sum, { data }) => sum + data.length, 0);
  if (count > MAX_TABLE_NUMBERS)
    throw refusal(`that is ${count} numbers, and its text may hold ${MAX_TABLE_NUMBERS}`);
  const sampling = code.find(({ text }, at) => SAMPLING.test(text) && code[at + 1].text === '(')?.text;
  if (sampling) throw refusal(`it is read with ${sampling}(), and only texelFetch() can be kept`);

  return lines(
    ...tables.flatMap(({ word, type, cells, data }, index) => [
      `const int ${word} = ${index};`,
      `const ${type} ${word}Cells[${cells}] = ${literalOf(type, cells, data)};`,
    ]),
    ...buffers.map(({ word }, index) => `const int ${word} = ${tables.length + index};`),
    '',
    'ivec2 tableSize(int table, int level) {',
    ...buffers.map(({ word, size }) => `  if (table == ${word}) return ${size};`),
    ...tables.map(({ word, width, height }) => `  if (table == ${word}) return ivec2(${width}, ${height});`),
    '  return ivec2(0);',
    '}',
    '',
    'vec4 tableFetch(int table, ivec2 cell, int level) {',
    ...buffers.map(({ word, texture }) => `  if (table == ${word}) return texelFetch(${texture}, cell, 0);`),
    tables.length > 0 && '  ivec2 size = tableSize(table, level);',
    tables.length > 0 && '  int at = clamp(cell.y * size.x + cell.x, 0, size.x * size.y - 1);',
    ...tables.map(({ word, rest }) => `  if (table == ${word}) return vec4(${word}Cells[at]${rest});`),
    '  return vec4(0.0);',
    '}',
  );
}
