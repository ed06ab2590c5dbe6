import { mod } from '../../src/library/built-ins.ts';
import type { Settings } from '../sketch/model/settings.ts';

/** The index of the stage on show. */
export const slideOf = ({ stages, state }: Settings): number =>
  stages.value.findIndex(({ stage }) => stage === state.value.stage);

/** Slides go round, so that a talk can open on the picture and then build it. */
export function showSlide(settings: Settings, place: number): void {
  const all = settings.stages.value;
  settings.change({ stage: all[mod(place, all.length)].stage });
}
