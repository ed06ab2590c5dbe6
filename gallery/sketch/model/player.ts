import { batch, signal } from '@preact/signals';
import type { SketchInfo } from '../../../src/core/sketch/info.ts';
import type { NumberParam } from '../../../src/core/sketch/params.ts';
import { FRAME, frameOf, TIME, timeOf } from '../../../src/core/state/state.ts';
import { clamp } from '../../../src/library/built-ins.ts';
import { delay, nextFrame } from '../../runtime/pacing.ts';
import type { Frame } from './frame.ts';
import type { Settings } from './settings.ts';
import { stepsOf } from './steps.ts';

export type Track = 'time' | 'steps' | 'frames';

/** What a sketch has to play. A still without steps has nothing. */
export function tracksOf(info: SketchInfo): Track[] {
  const clock = info.hasFrames ? 'frames' : 'time';
  return [...(stepsOf(info) ? ['steps' as const] : []), ...(info.still ? [] : ([clock] as const))];
}

/** After a longer gap, as in a hidden tab, time goes on from where it was. */
const LONGEST_TICK_MS = 1000;
/** A few steps are played slowly enough to follow; many are played in strides. */
const STEPS_RUN_MS = 12_000;
const SLOWEST_STEP_MS = 600;
const MOST_STRIDES = 1000;
/** With the wait for the screen, this holds a fast one to about 60 frames a second. */
const SHORTEST_FRAME_MS = 12;

/** Plays time, frames or the step count. It never runs ahead of what has been shown. */
export class Player {
  readonly playing = signal<Track>();
  readonly #settings: Settings;
  readonly #frame: () => Frame;
  #run = 0;

  constructor(settings: Settings, frame: () => Frame) {
    this.#settings = settings;
    this.#frame = frame;
  }

  async play(track: Track): Promise<void> {
    const run = ++this.#run;
    const steps = stepsOf(this.#settings.sketch.value.info);
    batch(() => {
      this.playing.value = track;
      if (track === 'steps' && steps && this.#count() >= steps.max)
        this.#settings.adjustValue('steps', steps.min);
    });

    for (let last = performance.now(); ; ) {
      if (track === 'time') await this.#frame().shown;
      else await Promise.all([this.#frame().bothShown, delay(steps ? paceOf(steps).ms : SHORTEST_FRAME_MS)]);
      await nextFrame();
      if (run !== this.#run) return;

      const now = performance.now();
      const goOn = {
        time: () => this.#passTime(Math.min(now - last, LONGEST_TICK_MS)),
        steps: () => this.#step(),
        frames: () => this.#turnFrame(),
      };
      if (!goOn[track]()) return this.pause();
      last = now;
    }
  }

  pause(): void {
    this.#run++;
    this.playing.value = undefined;
    this.#settings.commit();
  }

  #count(): number {
    return this.#settings.state.value.values.steps as number;
  }

  #passTime(ms: number): boolean {
    const time = Math.min(Math.round(this.#settings.state.value.time * 1000 + ms) / 1000, TIME.max);
    this.#settings.adjust({ time });
    return time < TIME.max;
  }

  /** None is skipped, since a sketch draws each on top of the last. */
  #turnFrame(): boolean {
    const frame = Math.min(frameOf(this.#settings.state.value.time) + 1, FRAME.max);
    this.#settings.adjust({ time: timeOf(frame) });
    return frame < FRAME.max;
  }

  #step(): boolean {
    // Read anew, since a save may have changed it.
    const steps = stepsOf(this.#settings.sketch.value.info);
    if (!steps) return false;
    this.#settings.adjustValue('steps', Math.min(this.#count() + paceOf(steps).stride, steps.max));
    return this.#count() < steps.max;
  }
}

function paceOf({ min, max, step }: NumberParam): { stride: number; ms: number } {
  const stride = Math.ceil(step ?? (max - min) / MOST_STRIDES) || 1;
  return { stride, ms: clamp((STEPS_RUN_MS * stride) / (max - min), 0, SLOWEST_STEP_MS) };
}
