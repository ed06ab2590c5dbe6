import { mix, smoothstep } from './built-ins.ts';
import { tiledValueNoise } from './value-noise.ts';

/** Growth lines in each turn of the rings' wave. */
const YEARS = 4;

/** The rings' wave, -1..1, flattened into dark and light wood: 0..1. */
export function woodTone(wave: number): number {
  return smoothstep(-0.8, 0.8, wave);
}

/** Noise in -0.5..0.5 with whole numbers of cells across and along a plank. It fades as they shrink below `pixel`. */
function streaks(
  across: number,
  along: number,
  columns: number,
  rows: number,
  pixel: number,
  seed: number,
): number {
  const noise = tiledValueNoise(across * columns, along * rows, columns, rows, seed);
  return (noise - 0.5) * (1 - smoothstep(0.7, 1.6, columns * pixel));
}

/**
 * How much fibres and pores lighten or darken wood: -1..0.5. Takes any point, and repeats each time `across`
 * or `along` grows by 1. `pixel` is a pixel's width, in the same unit.
 */
export function woodFibres(across: number, along: number, pixel: number, seed: number): number {
  const broad = streaks(across, along, 70, 3, pixel, seed + 1);
  const fine = streaks(across, along, 230, 9, pixel, seed + 2);
  // The broad streaks slide the pores along, or they would stand in rows.
  const pores = smoothstep(0.2, 0.5, streaks(across, along + 0.1 * broad, 430, 37, pixel, seed + 3));
  return 0.26 * broad + 0.34 * fine - 0.36 * pores + 0.04;
}

/**
 * How much growth lines lighten or darken wood: -0.5..0.2. Each year darkens slowly and ends sharply.
 * `turns` is the phase of the rings' wave, of any size, and `blur`, from 0 up, its change over a pixel.
 * Repeats each time `turns` grows by the whole number `period`, or `along` by 1.
 */
export function woodYears(turns: number, along: number, blur: number, period: number, seed: number): number {
  // Good and bad years: noise spaces the lines unevenly, and varies their strength.
  const weather = tiledValueNoise(turns * YEARS, along * 2, period * YEARS, 2, seed + 4);
  const year = turns * YEARS + 0.6 * weather;
  const season = year - Math.floor(year);
  const winter = Math.min(0.12 + 1.5 * YEARS * blur, 0.5);
  const late = smoothstep(0.1, 1 - winter, season) - smoothstep(1 - winter, 1, season);
  return (0.35 - late * late) * mix(0.2, 0.55, weather) * (1 - smoothstep(0.2, 0.6, YEARS * blur));
}
