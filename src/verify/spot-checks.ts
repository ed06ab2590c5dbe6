// Wrong twins often agree at time 0, on a square, or at one end of a range. These few states are none of those.
import type { Param, Value } from '../sketch/params.ts';
import { type Draw, optionsOf, randomValue, seededDraw } from '../sketch/random-state.ts';
import { defaultState, type State } from '../sketch/state.ts';
import type { SketchInfo } from '../sketch/twins.ts';

const HIGH_END: Draw = () => 0.999;
const LOW_END: Draw = () => 0;

// Nothing here is hard on a faithful port. Sides that halve many times put few edges on pixel centres,
// and times in 32nds of a second are exact in float32.
const SPOTS = [
  { width: 192, height: 128, time: 1.40625, seed: 2, mouse: [0.3, 0.7], mouseIsPressed: true, end: HIGH_END },
  { width: 128, height: 192, time: 13.71875, seed: 7, mouse: [0.8, 0.4], mouseIsPressed: false },
  { width: 256, height: 128, time: 4.84375, seed: 19, mouse: [0.6, 0.2], mouseIsPressed: true, end: LOW_END },
];
const MOST_STATES = 12;

/** Three states, or as many as it takes to try each value of the longest list. `fix` lays what was chosen over a state. */
export function spotChecks(info: SketchInfo, fix: (state: State) => State): State[] {
  // A grid's steps are its time, and their limit may be minutes away.
  const params = Object.entries(info.params).map(([name, param]): [string, Param] =>
    info.hasGrid && name === 'steps' && param.type === 'integer'
      ? [name, { ...param, max: Math.min(param.max, param.default + 16) }]
      : [name, param],
  );
  const count = Math.max(SPOTS.length, ...params.map(([, param]) => optionsOf(param).length));
  const draw = seededDraw(1);

  return Array.from({ length: Math.min(count, MOST_STATES) }, (_, index) => {
    const { end, mouse, ...settings } = SPOTS[index % SPOTS.length];
    const valueFor = (param: Param): Value => {
      const options = optionsOf(param);
      if (options.length > 0) return options[options.length - 1 - (index % options.length)];
      // Colours that are all black or all white would hide the pattern.
      return end && param.type !== 'colour' ? randomValue(param, end, 1) : randomValue(param, draw, 0);
    };
    const values = Object.fromEntries(params.map(([name, param]) => [name, valueFor(param)]));
    const state = { ...defaultState(info), ...settings, values };
    const { width, height } = fix(state);
    return fix({ ...state, mouse: [Math.round(mouse[0] * width), Math.round(mouse[1] * height)] });
  });
}
