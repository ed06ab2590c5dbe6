// Every operation of the intermediate form. A value is 32 bits with no type, and true is all ones.
import type { Scalar } from '../../types/type.ts';
import { farAngle } from './far-angle.ts';

const floats = new Float32Array(1);
const integers = new Int32Array(floats.buffer);

export function bitsOf(float: number): number {
  floats[0] = float;
  return integers[0];
}

export function floatOf(bits: number): number {
  integers[0] = bits;
  return floats[0];
}

/** With 1 for true. */
export function numberOf(bits: number, scalar: Scalar): number {
  if (scalar === 'float') return floatOf(bits);
  return scalar === 'bool' ? bits & 1 : scalar === 'uint' ? bits >>> 0 : bits;
}

interface Operation {
  /** Roughly, in machine instructions. */
  cost: number;
  /** The result for constants, bit for bit what the emitted code gives. Missing if it reads more than them. */
  fold?: (...bits: number[]) => number;
}

const onBits = (fold: (...bits: number[]) => number, cost = 1): Operation => ({ cost, fold });
const onFloats = (compute: (...values: number[]) => number, cost = 1) =>
  onBits((...bits) => bitsOf(compute(...bits.map(floatOf))), cost);
const testBits = (test: (a: number, b: number) => boolean) => onBits((a, b) => -test(a, b));
const testFloats = (test: (a: number, b: number) => boolean) =>
  testBits((a, b) => test(floatOf(a), floatOf(b)));
const saturate = (bits: number, least: number, most: number) =>
  Math.min(Math.max(floatOf(bits), least), most);

export const OPERATIONS = {
  fadd: onFloats((a, b) => a + b),
  fsub: onFloats((a, b) => a - b),
  fmul: onFloats((a, b) => a * b),
  fdiv: onFloats((a, b) => a / b, 5),
  /** a × b + c, with the product not rounded. Only lint's perturbed runs use it. */
  fused: onFloats((a, b, c) => a * b + c, 16),
  sqrt: onFloats(Math.sqrt, 6),
  floor: onFloats(Math.floor),
  ceil: onFloats(Math.ceil),
  trunc: onFloats(Math.trunc),
  /** Halves go to the even side, as the sum's own rounding sends them. */
  nearest: onFloats((a) => (Math.abs(a) < 2 ** 23 ? Math.sign(a) * (Math.abs(a) + 2 ** 52 - 2 ** 52) : a)),
  /** Both give `b` if either is NaN. */
  fmin: onBits((a, b) => (floatOf(a) < floatOf(b) ? a : b)),
  fmax: onBits((a, b) => (floatOf(a) > floatOf(b) ? a : b)),
  feq: testFloats((a, b) => a === b),
  fne: testFloats((a, b) => a !== b),
  flt: testFloats((a, b) => a < b),
  fle: testFloats((a, b) => a <= b),

  iadd: onBits((a, b) => a + b),
  isub: onBits((a, b) => a - b),
  imul: onBits(Math.imul, 2),
  /** Division by zero gives zero. */
  idiv: onBits((a, b) => a / b, 20),
  udiv: onBits((a, b) => (a >>> 0) / (b >>> 0), 26),
  iabs: onBits(Math.abs),
  imin: onBits(Math.min),
  imax: onBits(Math.max),
  umin: onBits((a, b) => Math.min(a >>> 0, b >>> 0)),
  umax: onBits((a, b) => Math.max(a >>> 0, b >>> 0)),
  ieq: testBits((a, b) => a === b),
  ilt: testBits((a, b) => a < b),
  ult: testBits((a, b) => a >>> 0 < b >>> 0),

  and: onBits((a, b) => a & b),
  andNot: onBits((a, b) => a & ~b),
  or: onBits((a, b) => a | b),
  xor: onBits((a, b) => a ^ b),
  not: onBits((a) => ~a),
  shl: onBits((a, b) => a << b),
  ishr: onBits((a, b) => a >> b),
  ushr: onBits((a, b) => a >>> b),
  select: onBits((condition, a, b) => (condition ? a : b), 3),

  intToFloat: onBits(bitsOf),
  uintToFloat: onBits((a) => bitsOf(a >>> 0), 6),
  floatToInt: onBits((a) => saturate(a, -(2 ** 31), 2 ** 31 - 1), 6),
  floatToUint: onBits((a) => saturate(a, 0, 2 ** 32 - 1), 12),

  /** `near`, unless `isFar`: then the angle that far-angle.ts gives. */
  farAngle: onBits(
    (isFar, x, phase, near) => (isFar ? bitsOf(farAngle(floatOf(x), floatOf(phase))) : near),
    3,
  ),
  /** The difference across the pixel's 2×2 quad. */
  across: onFloats((a) => a - a, 3),
  up: onFloats((a) => a - a, 3),
  /** The word at `index` past the constant address `base`, in memory that no pixel writes. */
  peek: { cost: 8 } as Operation,
};

export type Op = keyof typeof OPERATIONS;
