// Odd constants that carry neighbouring cells far apart before hashing.
export const STRIDE_X = 0x1d8e4e27;
export const STRIDE_Y = 0x2545f491;
export const STRIDE_Z = 0x3c6ef373;

/** Chris Wellons's lowbias32. Takes any 32-bit integer, and gives one in 0..2^32 - 1. */
export function hash(n: number): number {
  n = Math.imul(n ^ (n >>> 16), 0x7feb352d);
  n = Math.imul(n ^ (n >>> 15), 0x846ca68b | 0);
  return (n ^ (n >>> 16)) >>> 0;
}

/**
 * The seed under which cell (0, 0) looks as cell (`column`, `row`) does under `seed`. All are 32-bit integers.
 * This is how a pattern travels any distance while its coordinates stay small.
 */
export function seedAt(column: number, row: number, seed: number): number {
  return (Math.imul(column, STRIDE_X) + Math.imul(row, STRIDE_Y) + seed) | 0;
}

/** A cell's random number, in 0..1 with 1 excluded. It has 24 bits, so float32 holds it exactly. */
export function random(column: number, row: number, seed: number): number {
  return (hash(seedAt(column, row, seed)) >>> 8) / 16777216;
}

/** `seedAt`, for a cell in space. */
export function seedAt3d(column: number, row: number, layer: number, seed: number): number {
  return (Math.imul(layer, STRIDE_Z) + seedAt(column, row, seed)) | 0;
}

/** `random`, for a cell in space. Layer 0 is the plane. */
export function random3d(column: number, row: number, layer: number, seed: number): number {
  return random(column, row, seedAt3d(0, 0, layer, seed));
}
