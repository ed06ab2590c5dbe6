import type { SketchInfo } from '../../../core/sketch/info.ts';
import type { State } from '../../../core/state/state.ts';
import { type ExportOptions, optionOf } from '../shared/job.ts';
import { countValues, seedsFrom, type Variation, varied } from '../shared/vary.ts';

/** A range of up to this many whole values is shown in full. */
const SHORT_RANGE = 36;

/** The pictures to choose from. Unless told otherwise, they are the seeds from the chosen one on. No two are the same. */
export function variationsOf(info: SketchInfo, state: State, options: ExportOptions): Variation[] {
  const vary = { ...(options.vary ?? { seed: '' }) };
  if (vary.seed === '') vary.seed = seedsFrom(state.seed, optionOf(options, 'count')).join('..');
  const values = countValues(info, state, vary);
  const count = options.count === undefined && values <= SHORT_RANGE ? values : optionOf(options, 'count');
  const all = varied(info, Array(count).fill(state), vary);
  return [...new Map(all.map((each) => [each.label, each])).values()];
}
