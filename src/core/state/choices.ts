// A state as the text that a person types, or a link carries.

import { Problem } from '../../common/problem.ts';
import type { SketchInfo } from '../sketch/info.ts';
import { formatValue } from '../sketch/values.ts';
import {
  defaultState,
  formatSize,
  frameOf,
  MAX_SIDE,
  SETTINGS,
  type Setting,
  type State,
  withPreset,
  withSetting,
  withValue,
} from './state.ts';

export interface Choices extends Partial<Record<Setting | 'preset', string>> {
  /** Parameter names and values. */
  set?: Record<string, string>;
}

/** Lays choices over a state, and throws at the first that is not valid. */
export function applyChoices(
  info: SketchInfo,
  choices: Choices,
  base = defaultState(info),
  maxSide = MAX_SIDE,
): State {
  if (choices.time !== undefined && choices.frame !== undefined)
    throw new Problem('usage', 'Give a time or a frame, not both.');
  let state = choices.preset === undefined ? base : withPreset(info, base, choices.preset);
  for (const setting of SETTINGS) {
    const text = choices[setting];
    if (text !== undefined) state = withSetting(info, state, setting, text, maxSide);
  }
  for (const [name, text] of Object.entries(choices.set ?? {})) {
    state = { ...state, values: withValue(info.params, state.values, name, text) };
  }
  return state;
}

/** Every choice that makes up a state. */
export function allChoices(state: State): Choices & Required<Pick<Choices, 'set'>> {
  return {
    size: formatSize(state),
    seed: formatValue(state.seed),
    time: formatValue(state.time),
    mouse: formatValue(state.mouse) + (state.mouseIsPressed ? ',pressed' : ''),
    stage: state.stage,
    set: Object.fromEntries(Object.entries(state.values).map(([name, value]) => [name, formatValue(value)])),
  };
}

/** The choices in which a state differs from the sketch's defaults. */
export function changedChoices(info: SketchInfo, state: State): Choices & Required<Pick<Choices, 'set'>> {
  const [all, defaults] = [state, defaultState(info)].map((each) => ({
    ...allChoices(each),
    ...(info.hasFrames && { time: undefined, frame: String(frameOf(each.time)) }),
  }));
  const settings = SETTINGS.filter((name) => all[name] !== defaults[name]).map((name) => [name, all[name]]);
  const values = Object.entries(all.set).filter(([name, text]) => text !== defaults.set[name]);
  return { ...Object.fromEntries(settings), set: Object.fromEntries(values) };
}
