import { clamp } from './built-ins.ts';
import { random } from './hash.ts';

/** Cells narrower than four pixels would only be speckle, so a tiny picture shows fewer of them. */
const MOST_PER_PIXEL = 0.25;

/** Over less of a cell than this, float32's rounding would show in a slope. */
const SHORTEST_STEP = 0.01;

/**
 * Works out in float64, for `prepare`, which part of an endless pattern the picture shows: `scale` cells across
 * its shorter side, round `centre`, which has two or three numbers. A pixel's point is `pixel * perPixel + origin`.
 * That stays small at any distance, since the rest of the way is in `cell`, for `seedAt`.
 * `apart` is a step over which to measure one noise's slope.
 */
export function planView(
  u: { width: number; height: number; seed: number },
  scale: number,
  centre: readonly number[],
) {
  const perPixel = Math.min(scale / Math.min(u.width, u.height), MOST_PER_PIXEL);
  // A random part of a cell keeps the grid from lining up with the picture's middle, or with its pixels.
  const start = centre.map(
    (value, axis) => value + random(axis, 0, ~u.seed) - ([u.width, u.height, 0][axis] * perPixel) / 2,
  );
  // Even, since the rows of simplex noise come in pairs.
  const cell = start.map((value) => 2 * Math.floor(value / 2));
  const origin = start.map((value, axis) => value - cell[axis]);
  return { perPixel, cell: Int32Array.from(cell), origin, apart: Math.max(perPixel, SHORTEST_STEP) };
}

/** How many of a sum's octaves pixels can show, at lacunarity 2. The last fades between half a cell and one a pixel. */
export const visibleOctaves = (octaves: number, perPixel: number): number =>
  clamp(-Math.log2(perPixel), 0, octaves);
