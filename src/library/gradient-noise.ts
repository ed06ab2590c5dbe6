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
// A set is the cell's column, y, the two periods and the seed, and then a slope and a height for each side.
const SEEDS = 1024;
const known = new Float64Array(SEEDS * 16).fill(NaN);
const LEFT = 5;
const RIGHT = 7;

/** Works out the side of a cell that lies at `column`. Its slope and its height go to `known`, from `at`. */
function learnSide(
  at: number,
  column: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): void {
  const row = Math.floor(y);
  const wrapped = wrap(column, periodX) | 0;
  y -= row;
  const ease = quintic(y);

  // Each corner has a random slope. Half of its hash tilts each axis.
  const lower = hash(seedAt(wrapped, wrap(row, periodY) | 0, seed | 0)) | 0;
  const upper = hash(seedAt(wrapped, wrap(row + 1, periodY) | 0, seed | 0)) | 0;
  known[at] = mix(lower >> 16, upper >> 16, ease) / SLOPE_UNIT;
  known[at + 1] = mix(((lower << 16) >> 16) * y, ((upper << 16) >> 16) * (y - 1), ease) / SLOPE_UNIT;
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
  const at = (Math.imul(seed, 0x9e3779b1 | 0) >>> 22) * 16;
  const isSameRow =
    known[at + 1] === y && known[at + 2] === periodX && known[at + 3] === periodY && known[at + 4] === seed;
  if (!isSameRow || known[at] !== left) {
    if (isSameRow && known[at] + 1 === left) {
      // The next cell starts where the last one ended.
      known[at + LEFT] = known[at + RIGHT];
      known[at + LEFT + 1] = known[at + RIGHT + 1];
    } else learnSide(at + LEFT, left, y, periodX, periodY, seed);
    learnSide(at + RIGHT, left + 1, y, periodX, periodY, seed);
    known[at] = left;
    known[at + 1] = y;
    known[at + 2] = periodX;
    known[at + 3] = periodY;
    known[at + 4] = seed;
  }
  x -= left;
  const fromLeft = known[at + LEFT] * x + known[at + LEFT + 1];
  const fromRight = known[at + RIGHT] * (x - 1) + known[at + RIGHT + 1];
  return mix(fromLeft, fromRight, quintic(x));
}
