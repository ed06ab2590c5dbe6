import { Problem } from '../../../common/problem.ts';
import type { FileOutput, PictureJob } from '../shared/job.ts';
import type { Bytes } from '../shared/rows.ts';
import { GIFEncoder } from './gifenc.ts';
import { Indexer } from './palette.ts';
import { framesOf, reelOf } from './reel.ts';

/** Browsers show a frame of under 2 hundredths of a second for 10. */
const MOST_FPS = 50;

/** It loops for ever, and is written as it is painted. */
export function gif(job: PictureJob): FileOutput {
  const reel = reelOf(job);
  const { fps, notes } = reel;
  if (fps > MOST_FPS)
    throw new Problem('usage', `A GIF plays up to ${MOST_FPS} frames a second, not ${fps}.`);
  const { width, height } = job.state;
  // A GIF counts in hundredths of a second. Rounding the start of each frame keeps the pace true.
  const startOf = (frame: number) => 10 * Math.round((100 * frame) / fps);

  async function* file(): Bytes {
    const encoder = GIFEncoder();
    const indexer = new Indexer(width);
    let count = 0;
    for await (const frame of framesOf(job, reel)) {
      const { indices, palette } = indexer.index(frame);
      encoder.writeFrame(indices, width, height, { palette, delay: startOf(count + 1) - startOf(count) });
      if (++count === reel.states.length) encoder.finish();
      yield encoder.bytes();
      encoder.stream.reset();
    }
  }
  return { bytes: file(), notes };
}
