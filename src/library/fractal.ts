// Sums of gradient noise. Each octave is `lacunarity` times finer than the last and `gain` (0..1) times as strong.
// A fraction of an octave fades in. With a whole lacunarity, a sum travels by `seedAt` as one noise does.
import { clamp } from './built-ins.ts';
import { gradientNoise } from './gradient-noise.ts';
import { gradientNoise3d } from './gradient-noise-3d.ts';

// These keep the octaves' grids from lining up, and their slopes from repeating.
const OCTAVE_SHIFT_X = 0.375;
const OCTAVE_SHIFT_Y = 0.59375;
const OCTAVE_SHIFT_Z = 0.78125;
const nextOctaveSeed = (seed: number, lacunarity: number): number =>
  (Math.imul(seed, lacunarity) + 0x68e31da5) | 0;

/** Adds the octaves, as they are or folded at zero, and divides by the amplitudes' sum. */
function sumOctaves(
  x: number,
  y: number,
  octaves: number,
  lacunarity: number,
  gain: number,
  seed: number,
  fold: boolean,
): number {
  let sum = 0;
  let amplitudeSum = 0;
  for (let i = 0, amplitude = 1; i < octaves; i++, amplitude *= gain) {
    const weight = amplitude * clamp(octaves - i, 0, 1);
    const layer = gradientNoise(x, y, seed);
    sum += weight * (fold ? Math.abs(layer) : layer);
    amplitudeSum += weight;
    x = x * lacunarity + OCTAVE_SHIFT_X;
    y = y * lacunarity + OCTAVE_SHIFT_Y;
    seed = nextOctaveSeed(seed, lacunarity);
  }
  return sum / Math.max(amplitudeSum, 1);
}

/** Fractal Brownian motion. Takes any point, and gives -1..1. */
export function fbm(
  x: number,
  y: number,
  octaves: number,
  lacunarity: number,
  gain: number,
  seed: number,
): number {
  return sumOctaves(x, y, octaves, lacunarity, gain, seed, false);
}

/** Ken Perlin's turbulence: each octave is folded at zero, which leaves creases. Gives 0..1. */
export function turbulence(
  x: number,
  y: number,
  octaves: number,
  lacunarity: number,
  gain: number,
  seed: number,
): number {
  return sumOctaves(x, y, octaves, lacunarity, gain, seed, true);
}

/** Turbulence upside down and squared, so that its creases are sharp crests. Gives 0..1. */
export function ridges(
  x: number,
  y: number,
  octaves: number,
  lacunarity: number,
  gain: number,
  seed: number,
): number {
  const crest = 1 - turbulence(x, y, octaves, lacunarity, gain, seed);
  return crest * crest;
}

/** fBm read at a point that two more fBms have pushed, by at most `strength` along each axis. Gives -1..1. */
export function warpedFbm(
  x: number,
  y: number,
  strength: number,
  octaves: number,
  lacunarity: number,
  gain: number,
  seed: number,
): number {
  const pushX = fbm(x, y, octaves, lacunarity, gain, (seed + 1) | 0);
  const pushY = fbm(x, y, octaves, lacunarity, gain, (seed + 2) | 0);
  return fbm(x + strength * pushX, y + strength * pushY, octaves, lacunarity, gain, seed);
}

/** Fractal Brownian motion in space. Takes any point, and gives -1..1. */
export function fbm3d(
  x: number,
  y: number,
  z: number,
  octaves: number,
  lacunarity: number,
  gain: number,
  seed: number,
): number {
  let sum = 0;
  let amplitudeSum = 0;
  for (let i = 0, amplitude = 1; i < octaves; i++, amplitude *= gain) {
    const weight = amplitude * clamp(octaves - i, 0, 1);
    sum += weight * gradientNoise3d(x, y, z, seed);
    amplitudeSum += weight;
    x = x * lacunarity + OCTAVE_SHIFT_X;
    y = y * lacunarity + OCTAVE_SHIFT_Y;
    z = z * lacunarity + OCTAVE_SHIFT_Z;
    seed = nextOctaveSeed(seed, lacunarity);
  }
  return sum / Math.max(amplitudeSum, 1);
}
