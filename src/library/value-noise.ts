import { fract, mix } from './built-ins.ts';
import { cubic } from './ease.ts';
import { hash, STRIDE_X, STRIDE_Y, seedAt } from './hash.ts';
import { stepWrapped, wrap } from './wrap.ts';

/** What 24 bits of a hash are divided by, to lie in 0..1. Noises divide once, after blending. */
export const VALUE_UNIT = 16777216;

/** Eases between the values at a cell's corners, at `x, y` in 0..1. */
export function blendCorners(a: number, b: number, c: number, d: number, x: number, y: number): number {
  const easeX = cubic(x);
  return mix(mix(a, b, easeX), mix(c, d, easeX), cubic(y));
}

/** Mixes the random values at an edge's two ends, in `VALUE_UNIT`s. */
export const blendEdge = (corner: number, across: number, ease: number): number =>
  mix(hash(corner) >>> 8, hash((corner + across) | 0) >>> 8, ease);

/** Eases between the random values of a cell's corners. `across` and `up` lead from one corner's seed to the next. */
const blendValues = (corner: number, across: number, up: number, x: number, y: number): number => {
  const easeX = cubic(x);
  return (
    mix(blendEdge(corner, across, easeX), blendEdge((corner + up) | 0, across, easeX), cubic(y)) / VALUE_UNIT
  );
};

/** Value noise: a random number at each whole coordinate, eased between. Takes any point, and gives 0..1. */
export function valueNoise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  return blendValues(seedAt(left, bottom, seed), STRIDE_X, STRIDE_Y, x - left, y - bottom);
}

/** Value noise that repeats. The periods are whole numbers of cells; 0 never repeats. */
export function tiledValueNoise(
  x: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): number {
  const left = wrap(Math.floor(x), periodX);
  const bottom = wrap(Math.floor(y), periodY);
  const across = Math.imul(stepWrapped(left, periodX), STRIDE_X);
  const up = Math.imul(stepWrapped(bottom, periodY), STRIDE_Y);
  return blendValues(seedAt(left, bottom, seed), across, up, fract(x), fract(y));
}
