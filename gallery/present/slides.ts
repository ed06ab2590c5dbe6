import { mod } from '../../src/library/built-ins.ts';
import type { Settings } from '../sketch/model/settings.ts';

/** A sketch's stages in order, and then its picture, as they are at one moment. */
export class Slides {
  readonly all: { stage?: string; about?: string }[];
  /** The index of the one on show. */
  readonly place: number;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    const { stages, summary } = settings.sketch.value.info;
    this.all = [
      ...Object.entries(stages).map(([stage, { about }]) => ({ stage, about })),
      { about: summary },
    ];
    this.place = this.all.findIndex(({ stage }) => stage === settings.state.value.stage);
    this.#settings = settings;
  }

  /** They go round, so that a talk can open on the picture and then build it. */
  go(place: number): void {
    this.#settings.change({ stage: this.all[mod(place, this.all.length)].stage });
  }
}
