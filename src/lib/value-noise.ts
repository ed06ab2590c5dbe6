import { mix, mod } from './built-ins.ts';
import { random } from './hash.ts';

/** Eases between the values at a cell's corners, at `x, y` in 0..1. */
export function blendCorners(a: number, b: number, c: number, d: number, x: number, y: number): number {
  const easeX = x * x * (3 - 2 * x);
  const easeY = y * y * (3 - 2 * y);
  return mix(mix(a, b, easeX), mix(c, d, easeX), easeY);
}

/** Value noise: a random number at each whole coordinate, eased between. Takes any point, and gives 0..1. */
export function valueNoise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  return blendCorners(
    random(left, bottom, seed),
    random(left + 1, bottom, seed),
    random(left, bottom + 1, seed),
    random(left + 1, bottom + 1, seed),
    x - left,
    y - bottom,
  );
}

/** Value noise that repeats. The periods are whole numbers of cells, from 1 up. */
export function tiledValueNoise(
  x: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): number {
  const left = mod(Math.floor(x), periodX);
  const bottom = mod(Math.floor(y), periodY);
  const right = mod(left + 1, periodX);
  const top = mod(bottom + 1, periodY);
  return blendCorners(
    random(left, bottom, seed),
    random(right, bottom, seed),
    random(left, top, seed),
    random(right, top, seed),
    x - Math.floor(x),
    y - Math.floor(y),
  );
}
