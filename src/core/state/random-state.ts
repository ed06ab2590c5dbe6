import { builtInType } from '../../glsl/types/type.ts';
import { random } from '../../library/hash.ts';
import type { SketchInfo } from '../sketch/info.ts';
import {
  breaksParity,
  type NumberParam,
  type Param,
  type Params,
  type Value,
  type Values,
} from '../sketch/params.ts';
import { filledWith } from '../sketch/uniform-values.ts';
import { defaultState, frameOf, SEED, type State, timeOf } from './state.ts';

/** Gives numbers in 0..1, 1 excluded. */
export type Draw = () => number;

const LONGEST_SWEPT_SIDE = 320;
const LATEST_SWEPT_TIME = 3600;
const SWEPT_FRAMES = 7;

export function seededDraw(seed: number): Draw {
  let count = 0;
  return () => random(count++, 0, seed);
}

const pick = <T>(draw: Draw, items: readonly T[]): T => items[Math.floor(draw() * items.length)];
const whole = (draw: Draw, min: number, max: number): number => min + Math.floor(draw() * (max - min + 1));

/** Short enough to read in a link or a command. */
const tidy = (value: number): number => Number(value.toPrecision(6));

/** The values of a parameter that lists them, but for those that are declared to break parity. */
export function optionsOf(param: Param): readonly Value[] {
  const kept = (values: readonly Value[]) => values.filter((value) => !breaksParity(param, value));
  switch (param.type) {
    case 'boolean':
      return kept([false, true]);
    case 'choice':
      return kept(param.options);
    case 'text':
      return param.examples ?? [];
    case 'uniform':
      return param.sweep && 'values' in param.sweep ? param.sweep.values : [];
    default:
      return [];
  }
}

/** A random value that is not declared to break parity. `ends` is the chance that a number takes an end of its range. */
export function randomValue(param: Param, draw: Draw, ends: number): Value {
  const between = (min: number, max: number, isWhole = false): number => {
    if (draw() < ends) return pick(draw, [min, max]);
    return isWhole ? whole(draw, min, max) : Math.min(Math.max(tidy(min + draw() * (max - min)), min), max);
  };
  const listed = (): Value => {
    const options = optionsOf(param);
    return options.length > 0 ? pick(draw, options) : param.default;
  };
  switch (param.type) {
    case 'number':
    case 'integer':
      return between(
        param.min,
        Math.min(param.max, param.breaksParity?.above ?? Infinity),
        param.type === 'integer',
      );
    case 'colour':
      return `#${whole(draw, 0, 0xffffff).toString(16).padStart(6, '0')}`;
    case 'point':
      return [between(param.min, param.max), between(param.min, param.max)];
    case 'uniform': {
      const { sweep, uniform } = param;
      if (!sweep || 'values' in sweep) return listed();
      return filledWith(uniform, () =>
        between(sweep.min, sweep.max, builtInType(uniform.type)?.scalar !== 'float'),
      );
    }
    default:
      return listed();
  }
}

export function randomValues(params: Params, draw: Draw, ends = 0): Values {
  return Object.fromEntries(
    Object.entries(params).map(([name, param]) => [name, randomValue(param, draw, ends)]),
  );
}

/**
 * A state that nobody chose, as a sketch that draws frame by frame can be asked for it: on its own canvas,
 * at an early frame, and with each slider on one of its steps.
 */
export function withinReach(info: SketchInfo, state: State): State {
  if (!info.hasFrames) return state;
  const { width, height } = defaultState(info);
  const values = Object.entries(state.values).map(([name, value]) => {
    const { min, step } = info.params[name] as NumberParam;
    return [name, step ? tidy(min + Math.floor(((value as number) - min) / step + 1e-9) * step) : value];
  });
  const [x, y] = state.mouse;
  return {
    ...state,
    ...{ width, height, values: Object.fromEntries(values) },
    time: timeOf(1 + ((frameOf(state.time) + state.seed) % SWEPT_FRAMES)),
    mouse: [Math.round((x * width) / state.width), Math.round((y * height) / state.height)],
  };
}

/** A state that is hard on parity: ends of ranges, odd and thin sizes, late times. */
export function randomState(info: SketchInfo, draw: Draw): State {
  const side = () => (draw() < 0.08 ? whole(draw, 1, 16) : whole(draw, 17, LONGEST_SWEPT_SIDE));
  const [width, height] = [side(), side()];
  const latest = info.latestTime ?? LATEST_SWEPT_TIME;
  return {
    ...defaultState(info),
    width,
    height,
    time: pick(draw, [0, tidy(draw() * 20), tidy(draw() * latest), latest]),
    seed: randomValue(SEED, draw, 0.1) as number,
    mouse: [whole(draw, 0, width), whole(draw, 0, height)],
    mouseIsPressed: draw() < 0.5,
    values: randomValues(info.params, draw, 0.25),
  };
}
