import { fract, mod, smoothstep } from './built-ins.ts';
import { random, seedAt } from './hash.ts';

/** The length of a shader's octave arrays. */
export const MAX_OCTAVES = 10;

export interface OctaveOptions {
  width: number;
  height: number;
  seed: number;
  octaves: number;
  /** The first octave's cells across the picture's shorter side. */
  scale: number;
  lacunarity: number;
  gain: number;
  /** Where the picture's corner lies, in cells of the first octave. */
  offset: readonly number[];
  /** Fit a whole number of each octave's cells into the picture, for the tiled noises. */
  seamless?: boolean;
}

/**
 * Works out in float64, for `prepare`, where each octave of a fractal sum lies.
 * Pairs are x and y; an octave's point is `pixel * frequency + origin`, and stays small at any offset.
 */
export function planOctaves({
  width,
  height,
  seed,
  octaves,
  scale,
  lacunarity,
  gain,
  offset,
  seamless,
}: OctaveOptions) {
  const frequency = new Float32Array(2 * MAX_OCTAVES);
  const origin = new Float32Array(2 * MAX_OCTAVES);
  const period = new Int32Array(2 * MAX_OCTAVES);
  const octaveSeed = new Int32Array(MAX_OCTAVES);
  const weight = new Float32Array(MAX_OCTAVES);

  let amplitudeSum = 0;
  for (let i = 0; i < octaves; i++) amplitudeSum += gain ** i;

  let visibleOctaves = 0;
  for (let i = 0; i < octaves; i++) {
    // Detail finer than a pixel would only be speckle, so it fades out.
    const perPixel = (scale * lacunarity ** i) / Math.min(width, height);
    const fade = 1 - smoothstep(0.5, 1, perPixel);
    if (fade === 0) break;
    weight[i] = (fade * gain ** i) / amplitudeSum;
    visibleOctaves++;

    // Whole cells of the offset go into the seed. A random shift keeps the octaves' grids from lining up.
    const cell = [width, height].map((side, axis) => {
      const cells = seamless ? Math.max(1, Math.round(perPixel * side)) : perPixel * side;
      const start = (offset[axis] * Math.min(width, height) * cells) / (scale * side) + random(i, axis, seed);
      frequency[2 * i + axis] = cells / side;
      period[2 * i + axis] = seamless ? cells : 0;
      origin[2 * i + axis] = seamless ? mod(start, cells) : fract(start);
      return seamless ? 0 : Math.floor(start);
    });
    octaveSeed[i] = seedAt(cell[0], cell[1], random(i, 2, seed) * 2 ** 32);
  }
  return { visibleOctaves, amplitudeSum, frequency, origin, period, octaveSeed, weight };
}
