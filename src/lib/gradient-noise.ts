import { mix, mod } from './built-ins.ts';
import { hash, STRIDE_X, STRIDE_Y, seedAt } from './hash.ts';

/** Ken Perlin's quintic ease: flat to the second derivative at 0 and 1, so cell borders do not show. */
export const quintic = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);

/** The height at `x, y` of a random slope through a corner, times 32768. Half of the hash tilts each axis. */
function slope(corner: number, x: number, y: number): number {
  const bits = hash(corner);
  return (bits >> 16) * x + ((bits << 16) >> 16) * y;
}

/** Eases between the slopes of a cell's corners. `across` and `up` lead from one corner's seed to the next. */
function blendSlopes(corner: number, across: number, up: number, x: number, y: number): number {
  const ease = quintic(x);
  const lower = mix(slope(corner, x, y), slope((corner + across) | 0, x - 1, y), ease);
  const upper = mix(
    slope((corner + up) | 0, x, y - 1),
    slope((corner + across + up) | 0, x - 1, y - 1),
    ease,
  );
  return mix(lower, upper, quintic(y)) / 32768;
}

/** Gradient noise: a random slope at each whole coordinate, where it is 0. Takes any point, and gives -1..1. */
export function gradientNoise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  return blendSlopes(seedAt(left, bottom, seed), STRIDE_X, STRIDE_Y, x - left, y - bottom);
}

/** Gradient noise that repeats. The periods are whole numbers of cells, from 1 up. */
export function tiledGradientNoise(
  x: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): number {
  const left = mod(Math.floor(x), periodX);
  const bottom = mod(Math.floor(y), periodY);
  const across = seedAt(mod(left + 1, periodX) - left, 0, 0);
  const up = seedAt(0, mod(bottom + 1, periodY) - bottom, 0);
  return blendSlopes(seedAt(left, bottom, seed), across, up, x - Math.floor(x), y - Math.floor(y));
}
