// Ken Perlin's simplex noise, on the grid of Stefan Gustavson and Ian McEwan: rows of corners one apart, with
// every other row moved by a half. Float32 holds each corner exactly, and the grid can tile.
// Corners are hashed by their coordinates in halves, so this noise travels by `seedAt` of twice the way.
import { seedAt } from './hash.ts';
import { randomSlope, SLOPE_UNIT } from './random-slope.ts';
import { wrap } from './wrap.ts';

// Short names make short bytecode, of which the JavaScript compiler inlines only so much.
const { abs, floor, imul } = Math;

/** Brings the greatest possible sum of bumps just under 1. The bumps come 2^4 times too high. */
const SIMPLEX_SCALE = 9.2 / 16 / SLOPE_UNIT;

// What the seed gains along the two axes of the leaning grid.
const ACROSS = seedAt(2, 0, 0);
const UP = seedAt(-1, 2, 0);

/** A corner's slope, faded to nothing at the far side of its triangles. */
const simplexBump = (corner: number, x: number, y: number): number => {
  let room = 0.8 - x * x - y * y;
  // Twice `max(room, 0)`, without a branch that the processor would guess wrong.
  room += abs(room);
  room *= room;
  return room * room * randomSlope(corner, x, y);
};

/** Simplex noise: the bumps of a triangle's three corners, added. Takes any point, and gives -1..1. */
export function simplexNoise(x: number, y: number, seed: number): number {
  // Leaning the grid makes squares of it, each cut into two triangles.
  const row = floor(y);
  const column = floor(x + 0.5 * y);
  const corner = (imul(column, ACROSS) + imul(row, UP) + seed) | 0;
  x -= column - 0.5 * row;
  y -= row;
  const lower = +(x > 0.5 * y);
  const sum =
    simplexBump(corner, x, y) +
    simplexBump((corner + UP + imul(lower, ACROSS - UP)) | 0, x + 0.5 - 1.5 * lower, y - 1 + lower) +
    simplexBump((corner + ACROSS + UP) | 0, x - 0.5, y - 1);
  return sum * SIMPLEX_SCALE;
}

/** Simplex noise that repeats. The periods are whole numbers, and `periodY` is even; 0 never repeats. */
export function tiledSimplexNoise(
  x: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): number {
  // No bump reaches further than the two nearest corners of the two nearest rows.
  let sum = 0;
  for (let i = 0; i < 4; i++) {
    const row = floor(y) + (i >> 1);
    const halves = 2 * (floor(x - 0.5 * (row & 1)) + (i & 1)) + (row & 1);
    const corner = seedAt(wrap(halves, 2 * periodX), 2 * wrap(row, periodY), seed);
    sum += simplexBump(corner, x - 0.5 * halves, y - row);
  }
  return sum * SIMPLEX_SCALE;
}
