// Smooth edges: a pixel is the mean of the light that a screen would give at several points within it.
import { type Painter, paintTiles } from '../../../core/painter.ts';
import { paste, type Region, valuesFor } from '../../../core/region.ts';
import type { Point } from '../../../core/sketch/params.ts';
import { toLinear, toSrgb } from '../../../library/palette.ts';

export const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const STEPS = 4096;

/** A power for each sample would take longer than most sketches do. Between these steps a line is true to 16 bits. */
function tabulated(curve: (value: number) => number): Float64Array {
  return Float64Array.from({ length: STEPS + 2 }, (_, step) => curve(step / STEPS));
}
const LIGHT = tabulated(toLinear);
/** By the square root of the light, in which the curve is nearly straight. */
const VALUE = tabulated((root) => toSrgb(root * root));

function lookUp(table: Float64Array, value: number): number {
  const step = (value * STEPS) | 0;
  return table[step] + (table[step + 1] - table[step]) * (value * STEPS - step);
}

/** As a file has it, where NaN is 0. */
const shown = (value: number): number => (value > 0 ? Math.min(value, 1) : 0);

/**
 * From a pixel's centre. Each has a column and a row to itself, so a nearly level edge gets as many shades as there
 * are samples, and the golden ratio spreads them evenly. Four are the rotated grid.
 */
function offsetsOf(samples: number): Point[] {
  const heightOf = (column: number) => ((column + 1) * GOLDEN_RATIO) % 1;
  const columns = Array.from({ length: samples }, (_, column) => column);
  return columns
    .sort((a, b) => heightOf(a) - heightOf(b))
    .map((column, row) => [(column + 0.5) / samples - 0.5, (row + 0.5) / samples - 0.5]);
}

/** Paints a region once for each sample. It holds one sum, however many there are. */
export function supersampled(painter: Painter, samples: number): Painter {
  if (samples === 1) return painter;
  const offsets = offsetsOf(samples);
  return {
    async paint(region, signal) {
      const mean = new Mean(region);
      const { x, y, spacing = 1 } = region;
      for (const [index, [right, up]] of offsets.entries()) {
        const nudged = { ...region, x: x + right * spacing, y: y + up * spacing };
        await paintTiles(
          painter,
          nudged,
          (tile, values) => (index === 0 ? mean.start(tile, values) : mean.add(tile, values, index)),
          signal,
        );
        signal?.throwIfAborted();
      }
      return mean.finish(samples);
    },
  };
}

/** A pixel whose samples are all alike keeps that very colour, which a trip through the curve might round another way. */
class Mean {
  readonly #width: number;
  /** The first sample while all are alike, and after that the sums of light times alpha, and of alpha. */
  readonly #values: Float32Array;
  readonly #isSummed: Uint8Array;

  constructor(region: Region) {
    this.#width = region.width;
    this.#values = valuesFor(region);
    this.#isSummed = new Uint8Array(region.width * region.height);
  }

  start(tile: Region, values: Float32Array): void {
    paste(this.#values, this.#width, tile, values);
  }

  /** `earlier` samples of this tile have been added. */
  add(tile: Region, values: Float32Array, earlier: number): void {
    const [sums, isSummed] = [this.#values, this.#isSummed];
    for (let row = 0, from = 0; row < tile.height; row++) {
      const start = (tile.y + row) * this.#width + tile.x;
      for (let pixel = start; pixel < start + tile.width; pixel++, from += 4) {
        const to = pixel * 4;
        if (!isSummed[pixel]) {
          let channel = 0;
          while (channel < 4 && sums[to + channel] === values[from + channel]) channel++;
          if (channel === 4) continue;
          isSummed[pixel] = 1;
          const weight = shown(sums[to + 3]) * earlier;
          for (let i = to; i < to + 3; i++) sums[i] = lookUp(LIGHT, shown(sums[i])) * weight;
          sums[to + 3] = weight;
        }
        const alpha = shown(values[from + 3]);
        sums[to] += lookUp(LIGHT, shown(values[from])) * alpha;
        sums[to + 1] += lookUp(LIGHT, shown(values[from + 1])) * alpha;
        sums[to + 2] += lookUp(LIGHT, shown(values[from + 2])) * alpha;
        sums[to + 3] += alpha;
      }
    }
  }

  /** Gives colours with straight alpha. */
  finish(samples: number): Float32Array {
    const [values, isSummed] = [this.#values, this.#isSummed];
    for (let at = 0; at < values.length; at += 4) {
      if (!isSummed[at / 4]) continue;
      const weight = values[at + 3];
      for (let i = at; i < at + 3; i++) values[i] = lookUp(VALUE, Math.sqrt(shown(values[i] / weight)));
      values[at + 3] = weight / samples;
    }
    return values;
  }
}
