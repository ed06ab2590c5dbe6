import { clamp, mod, step } from './built-ins.ts';
import { hash, seedAt } from './hash.ts';

// An orientation is two bits. Both mirrors together are half a turn.
export const MIRROR_X = 1;
export const MIRROR_Y = 2;
export const HALF_TURN = 3;

/** Scrolling starts over after this many tiles, so an arrangement whose period divides it never jumps. */
const BLOCK = 8;

export interface TileOptions {
  width: number;
  height: number;
  seed: number;
  time: number;
  /** Tiles across the picture's shorter side. */
  tiles: number;
  /** Tiles a second. */
  drift: number;
}

/**
 * Lays out square tiles, for `prepare`. A pixel's point on the plane is `pixel + origin`.
 * `side` and `origin` are whole numbers of pixels, so no pixel lies on a border and hard edges compare exactly.
 */
export function planTiles({ width, height, seed, time, tiles, drift }: TileOptions) {
  const side = Math.max(2, Math.round(Math.min(width, height) / tiles));
  const scroll = Math.round(time * drift * side);
  // Whole blocks of the scroll go into the seed, so coordinates stay small.
  const blocks = Math.floor(scroll / (BLOCK * side));
  return {
    side,
    origin: [mod(scroll, BLOCK * side), 0],
    tileSeed: Int32Array.of(seedAt(blocks * BLOCK, 0, hash(seed))),
  };
}

/** A tile's random orientation, 0 to 3. Takes any 32-bit integers. */
export function randomOrientation(column: number, row: number, seed: number): number {
  return hash(seedAt(column, row, seed)) >>> 30;
}

/** A point's x in an oriented tile that spans 0..`side`. Takes any point. The shader's `orient` gives x and y. */
export function orientX(x: number, side: number, orientation: number): number {
  return orientation & MIRROR_X ? side - x : x;
}

/** The same for y. */
export function orientY(y: number, side: number, orientation: number): number {
  return orientation & MIRROR_Y ? side - y : y;
}

/** 1 if an orientation swaps the tile's two diagonals, else 0. */
export function swapsDiagonals(orientation: number): number {
  return (orientation ^ (orientation >> 1)) & 1;
}

/** How much of a pixel is painted when it lies `outside` pixels beyond an edge: 0..1, or just 0 or 1. */
export function paintedShare(outside: number, isSmooth: boolean): number {
  return isSmooth ? clamp(0.5 - outside, 0, 1) : step(outside, 0);
}
