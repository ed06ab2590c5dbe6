import { Problem, unknownName } from '../../common/problem.ts';
import type { BuiltIns } from '../sketch/define.ts';
import type { SketchInfo } from '../sketch/info.ts';
import {
  type NumberParam,
  type Param,
  type Params,
  type Point,
  type PointParam,
  picturesIn,
  type Values,
} from '../sketch/params.ts';
import { parseValue } from '../sketch/values.ts';

/** All that decides a picture. States are never changed, only replaced. */
export interface State extends Readonly<BuiltIns> {
  /** The stage that is shown in place of the picture. */
  readonly stage?: string;
  readonly values: Values;
  /** In a video, the first frame's. A side that draws frame by frame then moves its controls as it goes on from there. */
  readonly from?: State;
}

export interface Size {
  width: number;
  height: number;
}

/** The longest side of a picture that is painted in tiles. */
export const MAX_SIDE = 16384;
/** The longest side of a picture that a page holds whole. */
export const MAX_PAGE_SIDE = 4096;

/** Below 2^24, so that a shader may take the seed as a float too. */
export const SEED: NumberParam = { type: 'integer', default: 1, min: 0, max: 2 ** 24 - 1 };
export const TIME: NumberParam = { type: 'number', default: 0, min: -1e6, max: 1e6 };
const FRAMES_A_SECOND = 60;
/** An hour's. */
export const FRAME: NumberParam = { type: 'integer', default: 1, min: 1, max: 3600 * FRAMES_A_SECOND + 1 };
export const MOUSE: PointParam = { type: 'point', default: [0, 0], min: -MAX_SIDE, max: MAX_SIDE };

/** A frame is another way to say a time. The first is at 0. */
export const timeOf = (frame: number): number => (frame - 1) / FRAMES_A_SECOND;

export function frameOf(time: number): number {
  const frame = Math.max(Math.round(time * FRAMES_A_SECOND), 0) + 1;
  if (frame <= FRAME.max) return frame;
  throw new Problem(
    'limit',
    `A sketch that draws frame by frame goes up to ${timeOf(FRAME.max)} s, not ${time}.`,
  );
}

export function defaultState({ params, start }: Pick<SketchInfo, 'params' | 'start'>): State {
  const values = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, param.default]));
  return {
    width: 512,
    height: 512,
    time: TIME.default,
    seed: SEED.default,
    mouse: MOUSE.default,
    mouseIsPressed: false,
    ...start,
    values,
  };
}

/** A preset sets every parameter but the pictures: those that it does not name go back to their defaults. */
export function withPreset(info: SketchInfo, state: State, name: string): State {
  if (!Object.hasOwn(info.presets, name)) throw unknownName('preset', name, Object.keys(info.presets));
  const pictures = picturesIn(info.params, state.values);
  return { ...state, values: { ...defaultState(info).values, ...pictures, ...info.presets[name] } };
}

/** A bare shader's uniform `u_k` goes by `k` and by `u_k`. */
export function paramKeyOf(params: Params, name: string): string {
  const keys = Object.keys(params);
  const isDeclaredAs = (param: Param) => param.type === 'uniform' && param.uniform.name === name;
  const key = keys.includes(name) ? name : keys.find((each) => isDeclaredAs(params[each]));
  if (key === undefined) throw unknownName('parameter', name, keys);
  return key;
}

export function withValue(params: Params, values: Values, name: string, text: string): Values {
  const key = paramKeyOf(params, name);
  return { ...values, [key]: parseValue(name, params[key], text) };
}

export function parseSize(text: string, maxSide: number): Size {
  const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim());
  if (!match)
    throw new Problem('usage', `size takes WIDTHxHEIGHT in pixels, such as 800x600, not "${text}".`);
  const size = { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
  if ([size.width, size.height].every((side) => side >= 1 && side <= maxSide)) return size;
  throw new Problem('usage', `size takes 1 to ${maxSide} pixels a side, not "${text}".`);
}

export const formatSize = ({ width, height }: Size): string => `${width}x${height}`;

/** The parts of a state that are not parameters, by their names in flags and links. */
export const SETTINGS = ['size', 'seed', 'time', 'frame', 'mouse', 'stage'] as const;
export type Setting = (typeof SETTINGS)[number];

export function withSetting(
  info: SketchInfo,
  state: State,
  setting: Setting,
  text: string,
  maxSide: number,
): State {
  switch (setting) {
    case 'size':
      return { ...state, ...parseSize(text, maxSide) };
    case 'seed':
      return { ...state, seed: parseValue(setting, SEED, text) as number };
    case 'time': {
      const time = parseValue(setting, TIME, text) as number;
      return { ...state, time: info.hasFrames ? timeOf(frameOf(time)) : time };
    }
    case 'frame':
      return { ...state, time: timeOf(parseValue(setting, FRAME, text) as number) };
    case 'mouse': {
      const place = text.replace(/,\s*pressed\s*$/i, '');
      return { ...state, mouse: parseValue(setting, MOUSE, place) as Point, mouseIsPressed: place !== text };
    }
    case 'stage':
      if (text === '') return { ...state, stage: undefined };
      if (!Object.hasOwn(info.stages, text)) throw unknownName('stage', text, Object.keys(info.stages));
      return { ...state, stage: text };
  }
}
