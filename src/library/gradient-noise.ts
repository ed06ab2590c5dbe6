import { mix } from './built-ins.ts';
import { quintic } from './ease.ts';
import { hash, STRIDE_X, STRIDE_Y, seedAt } from './hash.ts';
import { randomSlope, SLOPE_UNIT } from './random-slope.ts';
import { wrap } from './wrap.ts';

/** Gradient noise: a random slope at each whole coordinate, where it is 0. Takes any point, and gives -1..1. */
export function gradientNoise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  x -= left;
  y -= bottom;
  const easeX = quintic(x);
  const easeY = quintic(y);
  let lower = 0;
  let upper = 0;
  for (let row = 0, corner = seedAt(left, bottom, seed); row < 2; row++, corner = (corner + STRIDE_Y) | 0) {
    lower = upper;
    upper = mix(randomSlope(corner, x, y - row), randomSlope((corner + STRIDE_X) | 0, x - 1, y - row), easeX);
  }
  return mix(lower, upper, easeY) / SLOPE_UNIT;
}

// Along a row of pixels, all that changes within a cell is x. So the tiled noise, unlike the shader, works out a
// cell's left and right side once a row, and remembers them: one set for each seed, since octaves take turns.
const SEEDS = 1024;
const known = new Float64Array(SEEDS * 8).fill(NaN);
const sides = new Float64Array(SEEDS * 8);

/**
 * Works out the sides of the cell that `known` names; the numbers come by array, as a call would box them.
 * In one piece it is too long to be inlined, which leaves the compiler room to inline the common path.
 */
function learnCell(at: number): void {
  const seed = known[at + 4] | 0;
  const row = Math.floor(known[at + 1]);
  const left = wrap(known[at], known[at + 2]) | 0;
  const right = wrap(known[at] + 1, known[at + 2]) | 0;
  const bottom = wrap(row, known[at + 3]) | 0;
  const top = wrap(row + 1, known[at + 3]) | 0;
  const y = known[at + 1] - row;
  const ease = quintic(y);

  // Each corner has a random slope. Half of its hash tilts each axis.
  const a = hash(seedAt(left, bottom, seed)) | 0;
  const b = hash(seedAt(right, bottom, seed)) | 0;
  const c = hash(seedAt(left, top, seed)) | 0;
  const d = hash(seedAt(right, top, seed)) | 0;
  sides[at] = mix(a >> 16, c >> 16, ease) / SLOPE_UNIT;
  sides[at + 1] = mix(((a << 16) >> 16) * y, ((c << 16) >> 16) * (y - 1), ease) / SLOPE_UNIT;
  sides[at + 2] = mix(b >> 16, d >> 16, ease) / SLOPE_UNIT;
  sides[at + 3] = mix(((b << 16) >> 16) * y, ((d << 16) >> 16) * (y - 1), ease) / SLOPE_UNIT;
}

/** Gradient noise that repeats. The periods are whole numbers of cells; 0 never repeats. */
export function tiledGradientNoise(
  x: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): number {
  const left = Math.floor(x);
  const at = (Math.imul(seed, 0x9e3779b1 | 0) >>> 22) * 8;
  if (
    known[at] !== left ||
    known[at + 1] !== y ||
    known[at + 2] !== periodX ||
    known[at + 3] !== periodY ||
    known[at + 4] !== seed
  ) {
    known[at] = left;
    known[at + 1] = y;
    known[at + 2] = periodX;
    known[at + 3] = periodY;
    known[at + 4] = seed;
    learnCell(at);
  }
  x -= left;
  return mix(sides[at] * x + sides[at + 1], sides[at + 2] * (x - 1) + sides[at + 3], quintic(x));
}
