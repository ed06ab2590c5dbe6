import type { SketchInfo } from '../../core/sketch/info.ts';
import { filledWith } from '../../core/sketch/uniform-values.ts';
import { allChoices, applyChoices, type Choices } from '../../core/state/choices.ts';
import { randomState, seededDraw, withinReach } from '../../core/state/random-state.ts';
import { paramKeyOf, type State } from '../../core/state/state.ts';
import { spotChecks } from './spot-checks.ts';

export const MOST_SWEEPS = 100_000;

/**
 * The chosen state, then `count` seeded random ones, or else the spot checks. In those, what was chosen stays fixed.
 * A uniform with a range is swept all the same, and starts at its low end unless it was set.
 * Each random state comes as the picture and again at a stage, in turn, so that every stage is tried.
 */
export function sweepStates(info: SketchInfo, choices: Choices, count?: number): State[] {
  const ranged = Object.entries(info.params).flatMap(([name, param]) =>
    param.type === 'uniform' && param.sweep ? [{ name, param, sweep: param.sweep }] : [],
  );
  const given = applyChoices(info, choices);
  const starts = ranged.map(({ name, param, sweep }) => [
    name,
    given.values[name] || ('values' in sweep ? sweep.values[0] : filledWith(param.uniform, () => sweep.min)),
  ]);
  const chosen = { ...given, values: { ...given.values, ...Object.fromEntries(starts) } };
  const isFixed = ([name]: [string, string]) =>
    !ranged.some((each) => each.name === paramKeyOf(info.params, name));
  const fixed = { ...choices, set: Object.fromEntries(Object.entries(choices.set ?? {}).filter(isFixed)) };
  const fix = (state: State) => applyChoices(info, fixed, withinReach(info, state));
  if (count === undefined) return distinct([chosen, ...spotChecks(info, fix)]);

  const draw = seededDraw(chosen.seed);
  const stages = choices.stage === undefined ? Object.keys(info.stages) : [];
  const turns = Math.min(count, stages.length);

  const swept = Array.from({ length: count }, (_, index) => {
    const state = fix(randomState(info, draw));
    const due = stages.filter((_, place) => place % turns === index % turns);
    return [state, ...due.map((stage) => ({ ...state, stage }))];
  });
  return [chosen, ...swept.flat()];
}

const distinct = (states: State[]): State[] => [
  ...new Map(states.map((state) => [JSON.stringify(allChoices(state)), state])).values(),
];
