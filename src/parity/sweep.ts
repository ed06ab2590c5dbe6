import { applyChoices, type Choices } from '../sketch/choices.ts';
import { randomState, seededDraw } from '../sketch/random-state.ts';
import type { State } from '../sketch/state.ts';
import type { SketchInfo } from '../sketch/twins.ts';

/**
 * The chosen state, then `count` seeded random ones in which what was chosen stays fixed.
 * Each random state comes as the picture and again at a stage, in turn, so that every stage is tried.
 */
export function sweepStates(info: SketchInfo, choices: Choices, count: number): State[] {
  const chosen = applyChoices(info, choices);
  const draw = seededDraw(chosen.seed);
  const stages = choices.stage === undefined ? Object.keys(info.stages) : [];
  const turns = Math.min(count, stages.length);

  const swept = Array.from({ length: count }, (_, index) => {
    const state = applyChoices(info, choices, randomState(info, draw));
    const due = stages.filter((_, place) => place % turns === index % turns);
    return [state, ...due.map((stage) => ({ ...state, stage }))];
  });
  return [chosen, ...swept.flat()];
}
