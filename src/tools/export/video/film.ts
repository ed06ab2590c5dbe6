import type { ExportJob, FileOutput } from '../shared/job.ts';
import { framesOf, reelOf } from './reel.ts';

/** Generous, since noise is the hardest thing to compress. */
const BITS_A_PIXEL = 0.5;
const LEAST_BITRATE = 1e6;
const MOST_BITRATE = 100e6;
/** The file is held in memory, so a long one gets fewer bits a second. */
const MOST_BYTES = 2 ** 29;

export async function film(job: ExportJob): Promise<FileOutput> {
  const reel = reelOf(job);
  const { fps, states, notes } = reel;
  const { width, height } = job.state;
  const wanted = Math.max(LEAST_BITRATE, BITS_A_PIXEL * width * height * fps);
  const bitrate = Math.round(Math.min(wanted, MOST_BITRATE, (8 * MOST_BYTES * fps) / states.length));
  const container = job.ending === 'webm' ? 'webm' : 'mp4';
  // The first frames are painted while it starts. Its failure is thrown when its turn comes.
  const opening = job.openEncoder({ container, width, height, fps, bitrate });
  opening.catch(() => {});
  try {
    for await (const frame of framesOf(job, reel)) await (await opening).add(frame);
    return { bytes: [await (await opening).finish()], notes };
  } finally {
    await (await opening.catch(() => undefined))?.close();
  }
}
