// Wrong twins often agree at time 0, on a square, or at one end of a range. These few states are none of those.

import type { SketchInfo } from '../../core/sketch/info.ts';
import type { Param, Value, Values } from '../../core/sketch/params.ts';
import { type Draw, optionsOf, randomValue, seededDraw } from '../../core/state/random-state.ts';
import { defaultState, type State } from '../../core/state/state.ts';

const HIGH_END: Draw = () => 0.999;
const LOW_END: Draw = () => 0;

// Nothing here is hard on a faithful port. Times in 32nds of a second are exact in float32. An odd side shows up
// whole-number division, but two would put a pixel on the very centre, where many a formula divides by zero.
const SPOTS = [
  { width: 192, height: 128, time: 1.40625, seed: 2, mouse: [0.3, 0.7], mouseIsPressed: true, end: HIGH_END },
  { width: 131, height: 194, time: 13.71875, seed: 7, mouse: [0.8, 0.4], mouseIsPressed: false },
  { width: 254, height: 127, time: 4.84375, seed: 19, mouse: [0.6, 0.2], mouseIsPressed: true, end: LOW_END },
];
const MOST_COMBINATIONS = 12;

/** The three spots, and then each combination of the lists' values. `fix` lays what was chosen over a state. */
export function spotChecks(info: SketchInfo, fix: (state: State) => State): State[] {
  // A grid's steps are its time, and their limit may be minutes away.
  const params = Object.entries(info.params).map(([name, param]): [string, Param] =>
    info.buffers?.turns === 'steps' && name === 'steps' && param.type === 'integer'
      ? [name, { ...param, max: Math.min(param.max, param.default + 16) }]
      : [name, param],
  );
  const draw = seededDraw(1);
  const stateAt = (index: number, end?: Draw, listed?: Values): State => {
    const { mouse, end: _, ...settings } = SPOTS[index % SPOTS.length];
    // Colours that are all black or all white would hide the pattern.
    const drawn = params.map(([name, param]) => [
      name,
      end && param.type !== 'colour' ? randomValue(param, end, 1) : randomValue(param, draw, 0),
    ]);
    const state = { ...defaultState(info), ...settings, values: { ...Object.fromEntries(drawn), ...listed } };
    const { width, height } = fix(state);
    return fix({
      ...state,
      width,
      height,
      mouse: [Math.round(mouse[0] * width), Math.round(mouse[1] * height)],
    });
  };
  return [
    ...SPOTS.map(({ end }, index) => stateAt(index, end)),
    ...combinationsOf(params).map((listed, index) => stateAt(index, undefined, listed)),
  ];
}

/** All of them if they are few. Otherwise each list still takes each of its values in turn. */
function combinationsOf(params: [string, Param][]): Values[] {
  const lists = params
    .map(([name, param]) => ({ name, list: listOf(param) }))
    .filter(({ list }) => list.length > 1);
  if (lists.length === 0) return [];
  const count = Math.min(
    lists.reduce((all, { list }) => all * list.length, 1),
    MOST_COMBINATIONS,
  );
  return Array.from({ length: count }, (_, index) => {
    let run = 1;
    const values = lists.map(({ name, list }, place) => {
      const turn =
        run * list.length <= count
          ? Math.floor(index / run)
          : index + place * Math.floor(index / list.length);
      run *= list.length;
      return [name, list[turn % list.length]];
    });
    return Object.fromEntries(values);
  });
}

/** A short range of whole numbers is a list too: it often picks a branch. */
function listOf(param: Param): readonly Value[] {
  const [low, high] = [LOW_END, HIGH_END].map((end) => Number(randomValue(param, end, 1)));
  const isWhole =
    param.type === 'integer' || (param.type === 'uniform' && /^u?int$/.test(param.uniform.type));
  const options = optionsOf(param);
  if (options.length > 0 || !isWhole || !(high - low < MOST_COMBINATIONS)) return options;
  return Array.from({ length: high - low + 1 }, (_, index) =>
    param.type === 'integer' ? low + index : String(low + index),
  );
}
