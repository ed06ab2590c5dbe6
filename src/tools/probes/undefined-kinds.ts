import type { Scalar } from '../../glsl/types/type.ts';
import type { Site } from './sites.ts';

/** The uniform that takes the place of an undefined float. */
export const STAND_IN = 'diptych_standIn';
/** The uniform with about what is left in a variable that has not been written. */
export const LEFT_OVER = 'diptych_leftOver';

type Describe = (operands: string[], name: string) => string;

const operation =
  (what: string): Describe =>
  (operands, name) =>
    `${/\w/.test(name) ? `${name}(${operands.join(', ')})` : operands.join(` ${name} `)} ${what}`;
const undefinedAs = (rule: string) => operation(`is undefined: ${rule}`);

const DIVISOR = 'Keep the divisor away from zero.';
const SPLIT_QUAD = 'runs in only some pixels of a 2×2 quad';
const MOVE_IT = 'before the branch, loop, return or discard that parts them';

/** These happen where a variable or a function is declared, and record nothing. */
export const UNWRITTEN = {
  unwritten: (_, name) =>
    `"${name}", or a part of it, is used before it is written. WebGL starts it at zero, but other hosts leave anything there. Give it a value first.`,
  unwrittenOut: (_, name) =>
    `"${name}" is an out, and a part of it is used without having been written. Give it a value first, or make it inout.`,
  noReturn: (_, name) =>
    `${name}() ends without a return, so its result is undefined. Return a value at its end.`,
} satisfies Record<string, Describe>;

/** What happened, and what to do about it. */
export const UNDEFINED = {
  ...UNWRITTEN,
  pow: undefinedAs('the base must not be negative. Use abs(x), max(x, 0.0) or x * x.'),
  powOfZero: undefinedAs('a base of 0 needs a positive exponent. Guard it with max(x, 1e-6).'),
  sqrt: undefinedAs('it takes no negative number. Guard it with max(x, 0.0).'),
  positive: undefinedAs('it takes only positive numbers. Guard it with max(x, 1e-6).'),
  unit: undefinedAs('it takes only -1..1. Guard it with clamp(x, -1.0, 1.0).'),
  acosh: undefinedAs('it takes nothing below 1. Guard it with max(x, 1.0).'),
  atanh: undefinedAs('it takes only numbers between -1 and 1. Guard it with clamp(x, -0.999, 0.999).'),
  atan: undefinedAs('the point (0, 0) has no angle. Test for it, or add a tiny number to x.'),
  tanh: operation(
    'is NaN on GPUs that make it from exp(), which overflows. Guard it with clamp(x, -10.0, 10.0).',
  ),
  mod: undefinedAs(`it divides by zero. ${DIVISOR}`),
  clamp: undefinedAs(
    'its lower bound lies above its upper one. Write the one that should win last: min(max(x, a), b).',
  ),
  reversedEdges: undefinedAs(
    'its edges must rise. It works on all known GPUs, and 1.0 - smoothstep(b, a, x) is the defined way.',
  ),
  equalEdges: undefinedAs(
    'with equal edges it divides by zero. Keep the second above the first, or use step(edge, x) for a hard edge.',
  ),
  half: operation('goes up on some GPUs and down on others. Use floor(x + 0.5) or roundEven(x).'),
  normalize: undefinedAs('a zero vector has no direction. Use v / max(length(v), 1e-6).'),
  derivative: (_, name) => `${name}() ${SPLIT_QUAD}, so its result is undefined. Take it ${MOVE_IT}.`,
  mipmap: (_, name) =>
    `${name}() ${SPLIT_QUAD}, so its level is undefined if the texture has mipmaps, as Shadertoy's pictures do. Use textureLod, or read it ${MOVE_IT}.`,
  zeroByZero: undefinedAs(`GPUs give NaN, 0 or 1. ${DIVISOR}`),
  pole: operation(`is infinite. ${DIVISOR}`),
  overflow: operation(
    'overflows. Limit what goes in with min or clamp, or leave its loop once the numbers are large.',
  ),
  indeterminate: operation('is NaN. Use a large number in place of the infinity.'),
  usesNaN: operation(
    'differs between GPUs, which need not keep to the rules of NaN. Test for it with isnan.',
  ),
  read: (_, name) => `${name}() is given NaN or infinity to read. Test its result with isnan and isinf.`,
  byZero: undefinedAs(`it divides an integer by zero. ${DIVISOR}`),
  remainder: undefinedAs(
    '% takes no negative operand, and no zero on its right. Add a multiple of the divisor first, and keep the divisor above zero.',
  ),
  shift: undefinedAs('a shift must lie in 0..31. Write (n & 31).'),
  conversion: undefinedAs(
    'the number is outside the range of that type. Clamp it, or for a negative one write uint(int(x)).',
  ),
  index: ([index, count]) =>
    `The index ${index} is outside 0..${Number(count) - 1}, which is undefined. Clamp it.`,
} satisfies Record<string, Describe>;

export type UndefinedKind = keyof typeof UNDEFINED;

/** Its records hold the operands. */
export interface UndefinedSite extends Site {
  kind: UndefinedKind;
  scalar: Scalar;
}
