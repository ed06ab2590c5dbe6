// p5's noise() and random(), value for value.

import { mix } from './built-ins.ts';

// p5's numbers come from one rule: state = a * state + c, modulo 2^32.
const MULTIPLIER = 1664525;
const INCREMENT = 1013904223;
const STATES = 2 ** 32;

/** 1 + a + ... + a^(n - 1) as a polynomial in n, from n^16 down to n. `p5.glsl` says why there is one. */
const SERIES = /* @__PURE__ */ Int32Array.from([
  0x75008000, 0xbe1a0000, 0x11bf8000, 0xe92a4000, 0xd7155000, 0x3446f000, 0xd7e25400, 0x30d4f200, 0x7e942880,
  0x0a0a6100, 0x378385c0, 0x34b7f2a0, 0x50b50bc8, 0x55d87048, 0x440b7596, 0xde75467b,
]);

function seriesAt(n: number): number {
  let sum = 0;
  for (let term = 0; term < SERIES.length; term++) sum = Math.imul(sum + SERIES[term], n);
  return sum;
}

/** The number that is `series` times the first step's stride from the seed. */
const numberAt = (series: number, seed: number): number =>
  ((seed + Math.imul(series, Math.imul(MULTIPLIER - 1, seed) + INCREMENT)) >>> 0) / STATES;

/** The `n`th `random()` after `randomSeed(seed)`, counted from 0. It is in 0..1, with 1 excluded. */
export function p5Random(n: number, seed: number): number {
  return numberAt(seriesAt(n + 1), seed);
}

/** `noise()` lays its seed's first 4,096 numbers out in rows of 16 and layers of 256, over and over. */
const LATTICE = /* @__PURE__ */ Int32Array.from({ length: 4096 }, (_, index) => seriesAt(index + 1));

const easeByCosine = (t: number): number => (1 - Math.cos(Math.PI * t)) / 2;

const blendRow = (index: number, easeX: number, seed: number): number =>
  mix(numberAt(LATTICE[index & 4095], seed), numberAt(LATTICE[(index + 1) & 4095], seed), easeX);

const blendLayer = (index: number, easeX: number, easeY: number, seed: number): number =>
  mix(blendRow(index, easeX, seed), blendRow(index + 16, easeX, seed), easeY);

/**
 * `noise(x, y, z)` after `noiseSeed(seed)` and `noiseDetail(octaves, falloff)`. Takes any point.
 * With a falloff up to 0.5, it is in 0..1.
 */
export function p5Noise3d(x: number, y: number, z: number, seed: number, octaves = 4, falloff = 0.5): number {
  // The noise is mirrored at zero.
  x = Math.abs(x);
  y = Math.abs(y);
  z = Math.abs(z);
  let sum = 0;
  for (let octave = 0, amplitude = 0.5; octave < octaves; octave++, amplitude *= falloff) {
    const index = (x | 0) + (y << 4) + (z << 8);
    const easeX = easeByCosine(x - Math.floor(x));
    const easeY = easeByCosine(y - Math.floor(y));
    let value = blendLayer(index, easeX, easeY, seed);
    if (z > 0)
      value = mix(value, blendLayer(index + 256, easeX, easeY, seed), easeByCosine(z - Math.floor(z)));
    sum += amplitude * value;
    x *= 2;
    y *= 2;
    z *= 2;
  }
  return sum;
}

/** `p5Noise3d`, in the plane. `noise(x)` is the line where `y` is 0. */
export function p5Noise(x: number, y: number, seed: number, octaves = 4, falloff = 0.5): number {
  return p5Noise3d(x, y, 0, seed, octaves, falloff);
}
