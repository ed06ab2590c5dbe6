// No clock runs while a video is made: each frame has its own state, and takes as long as it takes.
import { Problem } from '../../../common/problem.ts';
import type { Painter } from '../../../core/painter.ts';
import { parseValue } from '../../../core/sketch/values.ts';
import { formatSize, MAX_PAGE_SIDE, type State } from '../../../core/state/state.ts';
import { type ExportJob, type Output, painterWith, VIDEO_PARAMS } from '../shared/job.ts';
import { type Layout, rowsOf } from '../shared/rows.ts';

/** Generous, since noise is the hardest thing to compress. */
const BITS_A_PIXEL = 0.5;
const LEAST_BITRATE = 1e6;
const MOST_BITRATE = 100e6;
/** The file is held in memory, so a long one gets fewer bits a second. */
const MOST_BYTES = 2 ** 29;

/** Video has no alpha. */
const OVER_BLACK: Layout = {
  bytesPerPixel: 4,
  write(row, bytes) {
    for (let i = 0; i < row.length; i += 4) {
      const scale = 255 * Math.min(row[i + 3], 1);
      bytes[i] = Math.min(row[i], 1) * scale;
      bytes[i + 1] = Math.min(row[i + 1], 1) * scale;
      bytes[i + 2] = Math.min(row[i + 2], 1) * scale;
      bytes[i + 3] = 255;
    }
  },
};

export async function film(job: ExportJob): Promise<Output> {
  const { pair, state, signal, onProgress } = job;
  const { width, height } = state;
  if (Math.max(width, height) > MAX_PAGE_SIDE)
    throw new Problem(
      'usage',
      `A video takes up to ${MAX_PAGE_SIDE} pixels a side, not ${formatSize(state)}.`,
    );
  const [duration, fps] = [optionOf(job, 'duration'), optionOf(job, 'fps')];
  const states = statesOf(job, Math.max(1, Math.round(duration * fps)), fps);

  const wanted = Math.max(LEAST_BITRATE, BITS_A_PIXEL * width * height * fps);
  const bitrate = Math.round(Math.min(wanted, MOST_BITRATE, (8 * MOST_BYTES) / duration));
  const container = job.ending === 'webm' ? 'webm' : 'mp4';
  const encoder = await job.openEncoder({ container, width, height, fps, bitrate });
  try {
    // One frame is painted while the last is encoded.
    let adding: Promise<void> | undefined;
    for (const [index, each] of states.entries()) {
      signal?.throwIfAborted();
      const frame = await frameOf(await painterWith(job, each), each, signal);
      await adding;
      adding = encoder.add(frame);
      adding.catch(() => {});
      onProgress?.((index + 1) / states.length);
    }
    await adding;
    const isStill = pair.info.still && states[0].values.steps === states.at(-1)?.values.steps;
    return {
      bytes: [await encoder.finish()],
      notes: isStill ? [`${pair.id} does not move, so all frames are alike.`] : [],
    };
  } finally {
    await encoder.close();
  }
}

const optionOf = (job: ExportJob, name: keyof typeof VIDEO_PARAMS): number =>
  parseValue(name, VIDEO_PARAMS[name], String(job[name] ?? VIDEO_PARAMS[name].default)) as number;

function statesOf(job: ExportJob, count: number, fps: number): State[] {
  const { state } = job;
  const stepsAt = stepping(job, count);
  return Array.from({ length: count }, (_, frame) => ({
    ...state,
    time: state.time + frame / fps,
    values: stepsAt ? { ...state.values, steps: stepsAt(frame) } : state.values,
  }));
}

/** With a pace, the steps count on from those chosen. Without, the video shows how the chosen picture came to be. */
function stepping(job: ExportJob, count: number): ((frame: number) => number) | undefined {
  const param = job.pair.info.params.steps;
  if (param?.type !== 'integer') {
    if (job.stepsPerFrame === undefined) return undefined;
    throw new Problem('usage', `${job.pair.id} has no parameter "steps" to advance.`);
  }
  const chosen = job.state.values.steps as number;
  if (job.stepsPerFrame === undefined && chosen > param.min && count > 1)
    return (frame) => param.min + Math.round(((chosen - param.min) * frame) / (count - 1));
  const pace = optionOf(job, 'stepsPerFrame');
  return (frame) => Math.min(chosen + Math.floor(pace * frame), param.max);
}

async function frameOf(
  painter: Painter,
  state: State,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const frame = new Uint8Array(state.width * state.height * 4);
  let at = 0;
  for await (const rows of rowsOf(painter, state, OVER_BLACK, 'top', { signal })) {
    frame.set(rows, at);
    at += rows.length;
  }
  return frame;
}
