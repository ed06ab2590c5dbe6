// Patterns differ a million times in what a pixel costs, so work is cut by time, not by a count of pixels.

import type { Region } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';

/** Long enough that messages cost little beside a task, short enough that stale work ends soon. */
const TASK_MS = 6;
const SHORTEST_TASK_MS = 0.5;
const FIRST_PIXELS = 256;
export const MOST_PIXELS = 65_536;
/** What depends only on x is worked out once a tile, and should stay in the cache. */
const WIDEST = 256;

/** What a pixel of one program has cost lately. */
export class Pace {
  readonly #mostPixels: number;
  #pixelsPerMs = FIRST_PIXELS / TASK_MS;
  /** The same in the dearest part of the picture, which is slowly forgotten. */
  #slowest = Infinity;

  constructor(mostPixels = MOST_PIXELS) {
    this.#mostPixels = mostPixels;
  }

  note(pixels: number, ms: number): void {
    // A cheap corner says little about the rest of a picture.
    this.#pixelsPerMs = Math.min(pixels / ms, this.#pixelsPerMs * 4, MOST_PIXELS / SHORTEST_TASK_MS);
    this.#slowest = Math.min(this.#slowest * 1.01, ms > TASK_MS ? pixels / ms : Infinity);
  }

  /** How many pixels the next task should take. Tasks shrink towards the end, so that the threads finish together. */
  next(left: number, threads: number): number {
    const share = threads > 1 ? Math.max(left / (threads * 3), this.#pixelsPerMs * SHORTEST_TASK_MS) : left;
    // Tiles cut to suit an empty sky would leave one thread with the whole of a planet.
    const pixelsPerMs = Math.min(this.#pixelsPerMs, Math.max(this.#slowest, this.#pixelsPerMs / 64));
    return Math.max(Math.floor(Math.min(share, pixelsPerMs * TASK_MS, this.#mostPixels)), 4);
  }
}

/** Cuts a grid into tiles of whole quads, top first, each of about the size that `wanted` then gives. */
export function* pacedTiles({ width, height }: Size, wanted: (left: number) => number): Generator<Region> {
  for (let top = height; top > 0; ) {
    const pixels = wanted(top * width);
    const rows = Math.floor(pixels / Math.min(width, WIDEST) / 2) * 2;
    const y = Math.max(top + (top & 1) - Math.max(rows, 2), 0);
    for (let x = 0; x < width; ) {
      const columns = rows > 0 ? WIDEST : Math.min((wanted(top * width - 2 * x) >> 2) * 2, WIDEST);
      yield { x, y, width: Math.min(columns, width - x), height: top - y };
      x += columns;
    }
    top = y;
  }
}
