// No clock runs while a video is made: each frame has its own state, and takes as long as it takes.
import { ahead, staggered } from '../../../common/pipeline.ts';
import { Problem } from '../../../common/problem.ts';
import { formatSize, MAX_PAGE_SIDE, type State } from '../../../core/state/state.ts';
import { optionOf, type PictureJob, painterWith } from '../shared/job.ts';
import { LAYOUTS } from '../shared/layouts.ts';
import { type Bytes, pixelsOf } from '../shared/rows.ts';
import { varied } from '../shared/vary.ts';

/** Painting goes on this far ahead, as while an encoder starts. */
const PIXELS_IN_HAND = 2 ** 23;
const MOST_IN_HAND = 16;

/** The frames of a film, a GIF or a folder, before they are painted. */
export interface Reel {
  fps: number;
  states: State[];
  notes: string[];
}

export function reelOf(job: PictureJob): Reel {
  const { pair, state, vary = {} } = job;
  if (Math.max(state.width, state.height) > MAX_PAGE_SIDE)
    throw new Problem(
      'usage',
      `A video takes up to ${MAX_PAGE_SIDE} pixels a side, not ${formatSize(state)}.`,
    );
  const fps = optionOf(job, 'fps');
  const count = Math.max(1, Math.round(optionOf(job, 'duration') * fps));
  const stepsAt = stepping(job, count);
  const running = Array.from({ length: count }, (_, frame) => ({
    ...state,
    time: state.time + frame / fps,
    values: stepsAt ? { ...state.values, steps: stepsAt(frame) } : state.values,
  }));
  const all = varied(pair.info, running, vary);
  const varies = Object.keys(vary).length > 0;
  const states = all.map(({ state }) => (varies ? { ...state, from: all[0].state } : state));
  const isStill = pair.info.still && !varies && stepsAt?.(0) === stepsAt?.(count - 1);
  return { fps, states, notes: isStill ? [`${pair.id} does not move, so all frames are alike.`] : [] };
}

/** With a pace, the steps count on from those chosen. Without, the video shows how the chosen picture came to be. */
function stepping(job: PictureJob, count: number): ((frame: number) => number) | undefined {
  const param = job.pair.info.params.steps;
  if (param?.type !== 'integer') {
    if (job.stepsPerFrame === undefined) return undefined;
    throw new Problem('usage', `${job.pair.id} has no parameter "steps" to advance.`);
  }
  if (job.stepsPerFrame !== undefined && job.vary?.steps !== undefined)
    throw new Problem('usage', 'Give the steps a pace or a range, not both.');
  const chosen = job.state.values.steps as number;
  if (job.stepsPerFrame === undefined && chosen > param.min && count > 1)
    return (frame) => param.min + Math.round(((chosen - param.min) * frame) / (count - 1));
  const pace = optionOf(job, 'stepsPerFrame');
  return (frame) => Math.min(chosen + Math.floor(pace * frame), param.max);
}

/** Each frame as opaque RGBA bytes, top row first. The next are painted while this one is encoded. */
export async function* framesOf(job: PictureJob, { states }: Reel): Bytes {
  const { signal, onProgress, state } = job;
  // One at a time, since a frame may go on from the one before.
  const inTurn = staggered(1);
  const paint = (state: State, signal: AbortSignal) =>
    inTurn(async () =>
      pixelsOf(await painterWith({ ...job, signal }, state), state, LAYOUTS.overBlack, signal),
    );
  const inHand = Math.max(PIXELS_IN_HAND / (state.width * state.height), 2);
  let done = 0;
  for await (const frame of ahead(states, Math.min(inHand, MOST_IN_HAND), paint, signal)) {
    signal?.throwIfAborted();
    yield frame;
    onProgress?.(++done / states.length);
  }
}
