// The two ways in which one prepared number usually moves, fitted to its values at later times.
import { floatLiteral } from './literals.ts';

export interface Curve {
  /** The number, so many seconds after the start. */
  at(seconds: number): number;
  /** The same in GLSL, given the name of the function that `sineCode` defines. */
  code(seconds: string, sine: string): string;
}

/** Values at equal steps of time, from the start on. */
export interface Series {
  step: number;
  values: number[];
}

/** How far off float32 may leave a number, as a share of its size, with room for a few operations. */
const ROUNDING = 2 ** -21;

/** Folds the angle into a quarter turn either way, where six terms of Taylor's series are as good as float32. */
export const sineCode = (name: string): string => `
// A GPU's own sin may be off by 0.0005, which would move the whole picture.
float ${name}(float angle) {
  float x = 6.2831853 * (abs(fract(angle / 6.2831853 - 0.25) - 0.5) - 0.25);
  float q = x * x;
  return x * (1.0 - q / 6.0 * (1.0 - q / 20.0 * (1.0 - q / 42.0 * (1.0 - q / 72.0 * (1.0 - q / 110.0)))));
}`;

/** Takes series with ever longer steps. `start` is the sketch's time at their first value. */
export function fitCurve(all: Series[], start: number): Curve | undefined {
  const [first] = all[0].values;
  if (all.every(({ values }) => values.every((value) => value === first))) return undefined;
  return fitWave(all) ?? fitDrift(all, start);
}

/** A sine wave, if one passes through all the values. */
function fitWave(all: Series[]): Curve | undefined {
  const fits = all.map((series) => {
    const wave = waveThrough(series);
    const errors = all.flatMap(({ step, values }) =>
      values.map((value, i) => Math.abs(wave.at(i * step) - value)),
    );
    return { wave, error: Math.max(...errors) };
  });
  // Any straight line is close to the side of a wave that is long enough, so the values must have turned back.
  const everything = all.flatMap(({ values }) => values);
  const spread = Math.max(...everything) - Math.min(...everything);
  const good = fits.filter(({ wave, error }) => error < 1e-4 * spread && wave.amplitude < 10 * spread);
  return good.sort((a, b) => a.error - b.error).at(0)?.wave;
}

/** In a sampled wave about zero, the two neighbours of a value add up to it times 2 cos(turn). Differences are such a wave. */
function waveThrough({ step, values }: Series): Curve & { amplitude: number } {
  const rises = values.slice(1).map((value, i) => value - values[i]);
  let [sum, weight] = [0, 0];
  for (let i = 1; i < rises.length - 1; i++) {
    sum += rises[i] * (rises[i - 1] + rises[i + 1]);
    weight += 2 * rises[i] ** 2;
  }
  const cos = sum / weight;
  const turn = Math.acos(cos);
  const middle = (values[0] + values[2] - 2 * cos * values[1]) / (2 - 2 * cos);
  const across = values[0] - middle;
  const along = (values[1] - middle - across * cos) / Math.sin(turn);
  const [amplitude, rate, phase] = [Math.hypot(across, along), turn / step, Math.atan2(across, along)];

  const plus = (term: number, least: number) =>
    Math.abs(term) < least ? '' : ` ${term < 0 ? '-' : '+'} ${floatLiteral(Math.abs(term))}`;
  return {
    amplitude,
    at: (seconds) => middle + amplitude * Math.sin(rate * seconds + phase),
    code: (seconds, sine) =>
      `${floatLiteral(amplitude)} * ${sine}(${floatLiteral(rate)} * ${seconds}${plus(phase, ROUNDING)})${plus(middle, ROUNDING * amplitude)}`,
  };
}

/** A steady speed, over the longest time before the number wraps round. A whole number, such as a scroll in pixels, stays whole. */
function fitDrift(all: Series[], start: number): Curve {
  const [first] = all[0].values;
  const isWhole = all.every(({ values }) => values.every(Number.isInteger));
  const points = all.flatMap(({ step, values }) => values.map((value, i) => [i * step, value]).slice(1));
  let [speed, doubt] = [0, Infinity];
  for (const [seconds, value] of points.sort(([a], [b]) => a - b)) {
    const measured = (value - first) / seconds;
    const own = (isWhole ? 1 : ROUNDING * Math.max(Math.abs(first), Math.abs(value))) / seconds;
    if (!(Math.abs(measured - speed) <= doubt + own)) break;
    [speed, doubt] = [measured, own];
  }
  // People choose round speeds.
  const shorter = [1, 2, 3, 4].map((digits) => Number(speed.toPrecision(digits)));
  speed = shorter.find((each) => Math.abs(each - speed) <= doubt) ?? speed;

  if (!isWhole) {
    return {
      at: (seconds) => first + speed * seconds,
      code: (seconds) => `${floatLiteral(first)} + ${floatLiteral(speed)} * ${seconds}`,
    };
  }
  const lead = speed * start + 0.5 - Math.round(speed * start);
  return {
    at: (seconds) => first + Math.floor(speed * seconds + lead),
    code: (seconds) =>
      `${floatLiteral(first)} + floor(${floatLiteral(speed)} * ${seconds} + ${floatLiteral(lead)})`,
  };
}
