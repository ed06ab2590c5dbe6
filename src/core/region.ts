import { zeros } from './spare-values.ts';
import type { Size } from './state/state.ts';

/**
 * A grid of samples. Sample (i, j) lies at `x + (i + 0.5) × spacing`, `y + (j + 0.5) × spacing`.
 * Whole `x, y` give a tile of pixels, fractional ones a nudged tile, and a wide spacing a coarse preview.
 * Its values are float32 RGBA, row by row from the bottom.
 */
export interface Region extends Size {
  x: number;
  y: number;
  /** 1 unless given. */
  spacing?: number;
}

export const wholeOf = ({ width, height }: Size): Region => ({ x: 0, y: 0, width, height });

export const valuesFor = ({ width, height }: Size): Float32Array<ArrayBuffer> => zeros(width * height * 4);

/** Cuts a grid of samples into tiles of at most the given size, from the bottom left. */
export function tilesOf(size: Size, width: number, height: number): Region[] {
  const tiles: Region[] = [];
  for (let y = 0; y < size.height; y += height) {
    for (let x = 0; x < size.width; x += width) {
      tiles.push({ x, y, width: Math.min(width, size.width - x), height: Math.min(height, size.height - y) });
    }
  }
  return tiles;
}

/** The samples of `region` that one of its tiles covers. */
export function partOf(region: Region, tile: Region): Region {
  const spacing = region.spacing ?? 1;
  return { ...tile, x: region.x + tile.x * spacing, y: region.y + tile.y * spacing, spacing };
}

/** The smallest tile that holds these pixels, given as indices into rows of `width`. */
export function boxAround(pixels: readonly number[], width: number): Region {
  let [left, bottom, right, top] = [Infinity, Infinity, 0, 0];
  for (const pixel of pixels) {
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x + 1);
    top = Math.max(top, y + 1);
  }
  return { x: left, y: bottom, width: right - left, height: top - bottom };
}

/** The smallest tile that holds both. */
export function union(a: Region, b: Region): Region {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** Copies a tile's values into those of the whole. */
export function paste(whole: Float32Array, wholeWidth: number, tile: Region, values: Float32Array): void {
  const length = tile.width * 4;
  for (let row = 0; row < tile.height; row++) {
    whole.set(values.subarray(row * length, (row + 1) * length), ((tile.y + row) * wholeWidth + tile.x) * 4);
  }
}

/** Copies a tile's values out of those of the whole. */
export function crop(whole: Float32Array, wholeWidth: number, tile: Region): Float32Array {
  const values = valuesFor(tile);
  for (let row = 0; row < tile.height; row++) {
    const start = ((tile.y + row) * wholeWidth + tile.x) * 4;
    values.set(whole.subarray(start, start + tile.width * 4), row * tile.width * 4);
  }
  return values;
}

/** Values as picture files and canvases want them: bytes, with the top row first. */
export function toBytes(values: Float32Array, { width, height }: Size): Uint8ClampedArray<ArrayBuffer> {
  const bytes = new Uint8ClampedArray(width * height * 4);
  const length = width * 4;
  for (let row = height - 1, to = 0; row >= 0; row--) {
    for (let from = row * length, end = from + length; from < end; from += 4, to += 4) {
      bytes[to] = values[from] * 255;
      bytes[to + 1] = values[from + 1] * 255;
      bytes[to + 2] = values[from + 2] * 255;
      bytes[to + 3] = values[from + 3] * 255;
    }
  }
  return bytes;
}
