import type { Scalar } from '../../compiler/types/type.ts';
import type { Site } from '../simd/sites.ts';

/** The uniform that takes the place of an undefined float. */
export const STAND_IN = 'diptych_standIn';

type Describe = (operands: string[], name: string) => string;

const call =
  (rule: string): Describe =>
  (operands, name) =>
    `${name}(${operands.join(', ')}) is undefined: ${rule}`;
const infix =
  (rule: string): Describe =>
  ([a, b], name) =>
    `${a} ${name} ${b} is undefined: ${rule}`;

const POSITIVE = call('it takes only positive numbers. Guard it with max(x, 1e-6).');
const UNIT = call('it takes only -1..1. Guard it with clamp(x, -1.0, 1.0).');

/** What happened, and what to do about it. */
export const UNDEFINED = {
  pow: call(
    'the base must not be negative, and if it is 0 the exponent must be positive. Use abs(x), max(x, 0.0) or x * x.',
  ),
  sqrt: call('it takes no negative number. Guard it with max(x, 0.0).'),
  inversesqrt: POSITIVE,
  log: POSITIVE,
  log2: POSITIVE,
  asin: UNIT,
  acos: UNIT,
  acosh: call('it takes nothing below 1. Guard it with max(x, 1.0).'),
  atanh: call('it takes only numbers between -1 and 1.'),
  atan: call('the point (0, 0) has no angle. Test for it, or add a tiny number to x.'),
  mod: call('it divides by zero.'),
  clamp: call('its lower bound lies above its upper one.'),
  smoothstep: call(
    'its edges must rise. It works on all known GPUs, and 1.0 - smoothstep(b, a, x) is the defined way.',
  ),
  normalize: call('a zero vector has no direction.'),
  zeroByZero: infix('GPUs give NaN, 0 or 1. Keep the divisor away from zero.'),
  byZero: infix('it divides an integer by zero.'),
  remainder: infix(
    '% takes no negative operand, and no zero on its right. Add a multiple of the divisor first.',
  ),
  shift: infix('a shift must lie in 0..31.'),
  conversion: call('the number is outside the range of that type. For a negative one, write uint(int(x)).'),
  index: ([index, count]) =>
    `The index ${index} is outside 0..${Number(count) - 1}, which is undefined. Clamp it.`,
  unwritten: (_, name) =>
    `"${name}" is an out, and a part of it is used without having been written. Give it a value first, or make it inout.`,
} satisfies Record<string, Describe>;

export type UndefinedKind = keyof typeof UNDEFINED;

/** Its records hold the operands. */
export interface UndefinedSite extends Site {
  kind: UndefinedKind;
  scalar: Scalar;
}
