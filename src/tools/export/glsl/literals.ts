import { bitsOf } from '../../../glsl/compiler/ir/operations.ts';
import { shortest } from '../../../glsl/passes/uniforms.ts';
import { builtInType } from '../../../glsl/types/type.ts';

/** The fewest digits that give this float32 back. */
export function floatLiteral(value: number): string {
  if (!Number.isFinite(Math.fround(value))) return `uintBitsToFloat(${bitsOf(value) >>> 0}u)`;
  const short = shortest(value);
  return /[.e]/.test(String(short)) ? String(short) : `${short}.0`;
}

const SCALARS = {
  float: floatLiteral,
  // The lowest int has no positive partner to negate.
  int: (value: number) => ((value | 0) === -(2 ** 31) ? 'int(0x80000000u)' : String(value | 0)),
  uint: (value: number) => `${value >>> 0}u`,
  bool: (value: number) => String(value !== 0),
};

const LINE = 100;

/** A value of a type, or with `count` an array of them. Numbers that are missing are 0. */
export function literalOf(type: string, count: number | undefined, numbers: ArrayLike<number>): string {
  const { scalar = 'float', size: length = 1 } = builtInType(type) ?? {};
  const items = Array.from({ length: count ?? 1 }, (_, item) => {
    const parts = Array.from({ length }, (_, part) => SCALARS[scalar](numbers[item * length + part] ?? 0));
    return length === 1 ? parts[0] : `${type}(${parts.join(', ')})`;
  });
  if (count === undefined) return items[0];

  const rows = [''];
  for (const item of items) {
    if (rows[rows.length - 1].length + item.length > LINE) rows.push('');
    rows[rows.length - 1] += ` ${item},`;
  }
  const list = rows.length === 1 ? rows[0].trimStart() : `\n ${rows.join('\n ')}`;
  return `${type}[${count}](${list.slice(0, -1)})`;
}
