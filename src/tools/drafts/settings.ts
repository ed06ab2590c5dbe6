// A sketch's settings file says where it starts, as a draft's query does. The code stays as it was written.
import { messageOf, Problem } from '../../common/problem.ts';
import { formatValue } from '../../core/sketch/values.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { startingAt } from '../../core/state/start.ts';
import { defaultState, MAX_PAGE_SIDE } from '../../core/state/state.ts';
import type { SketchCode } from '../../sides/engine.ts';
import { uniformParams } from './uniform-params.ts';

export const SETTINGS_ENDING = '.settings.json';

/** For a sketch that is described. A uniform that the file names, and no parameter feeds, gets its control as in the editor. */
export function withSettings<Code extends SketchCode>(sketch: Code): Code {
  if (!sketch.settings) return sketch;
  const { file, choices } = sketch.settings;
  const { set = {} } = choices;
  const controls = sketch.shader ? uniformParams(sketch.shader, Object.keys(sketch.info.params)) : {};
  const named = Object.entries(controls).filter(([name]) => Object.hasOwn(set, name));
  const info = { ...sketch.info, params: { ...sketch.info.params, ...Object.fromEntries(named) } };
  const start = defaultState(info);
  // A uniform that is left to be supplied has no text.
  const moved = Object.entries(set).filter(([name, text]) => text !== formatValue(start.values[name]));
  try {
    const state = applyChoices(info, { ...choices, set: Object.fromEntries(moved) }, start, MAX_PAGE_SIDE);
    return { ...sketch, info: startingAt(info, state) };
  } catch (error) {
    throw new Problem('sketch', messageOf(error), { file });
  }
}
