// A parameter that runs from one value to another, through the frames of a video or the pictures of a sheet.
import { Problem, unknownName } from '../../../common/problem.ts';
import type { SketchInfo } from '../../../core/sketch/info.ts';
import { rgbOf } from '../../../core/sketch/literals.ts';
import type { Param, Params, Value } from '../../../core/sketch/params.ts';
import { filledWith, keyOf, readUniform } from '../../../core/sketch/uniform-values.ts';
import { formatValue, parseValue } from '../../../core/sketch/values.ts';
import { applyChoices } from '../../../core/state/choices.ts';
import { FRAME, frameOf, MOUSE, SEED, type State, TIME } from '../../../core/state/state.ts';
import { builtInType } from '../../../glsl/types/type.ts';

/** By name, the values to go through, such as `0..8` or `0..8..0`. An empty one is the usual range. */
export type Ranges = Readonly<Record<string, string>>;

export interface Variation {
  state: State;
  /** Each value that varies, as `name=value`. */
  label: string;
}

interface Run {
  name: string;
  param: Param;
  stops: Value[];
}

const SETTINGS: Params = { seed: SEED, time: TIME, frame: FRAME, mouse: MOUSE };
const USUAL_SEEDS = 12;
const USUAL_SECONDS = 5;
const USUAL_FRAMES = 60;

export const seedsFrom = (first: number, count = USUAL_SEEDS): [first: number, last: number] => [
  first,
  Math.min(first + count - 1, SEED.max),
];

/** The range that a name has unless one is given. Missing if it cannot vary. */
function usualStops(info: SketchInfo, state: State, name: string): readonly Value[] | undefined {
  const param = info.params[name];
  if (!param) {
    const { seed, time, width, height } = state;
    if (name === 'seed') return seedsFrom(seed);
    if (name === 'frame') return [frameOf(time), frameOf(time) + USUAL_FRAMES];
    return name === 'time' ? [time, time + USUAL_SECONDS] : ['0,0', `${width},${height}`];
  }
  switch (param.type) {
    case 'number':
    case 'integer':
      return [param.min, param.max];
    case 'point':
      return [param.min, param.max].map((end) => `${end},${end}`);
    case 'colour':
      return ['#000000', state.values[name], '#ffffff'];
    case 'boolean':
      return [false, true];
    case 'choice':
      return param.options;
    case 'text':
      return param.examples ?? [state.values[name]];
    case 'uniform': {
      const ends = [0, 1].map((end) => filledWith(param.uniform, () => end));
      return ends[0] === '' ? undefined : ends;
    }
    default:
      return undefined;
  }
}

/** All that makes a difference to this sketch and can vary, each with its usual range. */
export function usualRanges(info: SketchInfo, state: State): Ranges {
  const clock = info.still ? [] : [info.hasFrames ? 'frame' : 'time'];
  const ranges = ['seed', ...Object.keys(info.params), ...clock].map((name) => [
    name,
    usualStops(info, state, name)?.join('..'),
  ]);
  return Object.fromEntries(ranges.filter(([, range]) => range !== undefined));
}

function runOf(info: SketchInfo, state: State, typed: string, range: string): Run {
  const params = { ...SETTINGS, ...info.params };
  const name = [typed, keyOf(typed)].find((each) => Object.hasOwn(params, each));
  if (name === undefined) throw unknownName('name to vary', typed, Object.keys(params));
  const usual = usualStops(info, state, name)?.map(formatValue);
  if (!usual) throw new Problem('usage', `${name} is a picture, which cannot run from one value to another.`);
  const isUsual = range.trim() === '' || range === usual.join('..');
  const texts = isUsual ? usual : range.split('..');
  if (!isUsual && (texts.length < 2 || range.includes('...')))
    throw new Problem('usage', `${name} takes a range such as ${usual.join('..')}, not "${range}".`);
  return { name, param: params[name], stops: texts.map((text) => parseValue(name, params[name], text)) };
}

const runsOf = (info: SketchInfo, state: State, ranges: Ranges): Run[] =>
  Object.entries(ranges).map(([name, range]) => runOf(info, state, name, range));

/** Missing for a value that has none between it and another. A uniform's colour has no alpha unless that is given. */
function numbersOf(param: Param, value: Value): readonly number[] | undefined {
  if (param.type === 'colour') return rgbOf(value as string).map((channel) => channel * 255);
  const read = param.type === 'uniform' ? readUniform(param.uniform, value as string) : value;
  if (typeof read === 'number') return [read];
  if (!Array.isArray(read)) return undefined;
  return param.type === 'uniform' && param.uniform.type === 'vec4' && read.length === 3 ? [...read, 1] : read;
}

const isWhole = (param: Param): boolean =>
  param.type === 'uniform'
    ? builtInType(param.uniform.type)?.scalar !== 'float'
    : param.type === 'integer' || param.type === 'colour';

/** The value at one of `count` places, as text. A run that ends where it began stops a place short, so that it loops. */
function textAt({ param, stops }: Run, index: number, count: number, hasSliders?: boolean): string {
  const isClosed = stops.length > 2 && formatValue(stops[0]) === formatValue(stops[stops.length - 1]);
  const legs = stops.length - 1;
  if (!numbersOf(param, stops[0]))
    return formatValue(stops[Math.floor((index * (isClosed ? legs : legs + 1)) / count)]);

  const place = (index * legs) / Math.max(isClosed ? count : count - 1, 1);
  const leg = Math.floor(place);
  if (place === leg) return formatValue(stops[leg]);
  const [from, to] = [leg, leg + 1].map((stop) => numbersOf(param, stops[stop]) as number[]);
  const numbers = from.map((start, i) => {
    const value = start + (to[i] - start) * (place - leg);
    // A p5 slider rests only on its steps.
    if (hasSliders && (param.type === 'number' || param.type === 'integer') && param.step)
      return shortened(param.min + Math.floor((value - param.min) / param.step + 1e-9) * param.step, 0);
    return isWhole(param) ? Math.round(value) : shortened(value, ((to[i] - start) * legs) / count);
  });
  if (param.type !== 'colour') return numbers.join();
  return `#${numbers.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Short enough to read and to type, and still true to a hundredth of the `stride` from one value to the next. */
function shortened(value: number, stride: number): number {
  if (stride === 0) return Number(value.toPrecision(14));
  return Number(value.toFixed(Math.min(Math.max(2 - Math.floor(Math.log10(Math.abs(stride))), 0), 100)));
}

/** Lays the ranges over a series of states, from the first to the last. */
export function varied(info: SketchInfo, states: State[], ranges: Ranges = {}): Variation[] {
  const runs = runsOf(info, states[0], ranges);
  return states.map((base, index) => {
    const texts = runs.map((run) => [run.name, textAt(run, index, states.length, info.hasFrames)]);
    const state = texts.reduce(
      (state, [name, text]) =>
        applyChoices(
          info,
          Object.hasOwn(info.params, name) ? { set: { [name]: text } } : { [name]: text },
          state,
        ),
      base,
    );
    return { state, label: texts.map((pair) => pair.join('=')).join(' ') };
  });
}

/** How many values the longest of the ranges passes through, which is infinite unless it has whole steps. */
export function countValues(info: SketchInfo, state: State, ranges: Ranges): number {
  const counts = runsOf(info, state, ranges).map(({ param, stops }) => {
    const numbers = stops.map((stop) => numbersOf(param, stop));
    if (!numbers[0]) return stops.length;
    if (!isWhole(param) || numbers[0].length > 1) return Infinity;
    const [first, ...rest] = numbers.flat() as number[];
    return rest.reduce((sum, stop, i) => sum + Math.abs(stop - (rest[i - 1] ?? first)), 1);
  });
  return Math.max(...counts);
}
