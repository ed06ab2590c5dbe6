import { picture } from '../png/pictures.ts';
import type { Output, PictureJob } from '../shared/job.ts';
import type { Bytes } from '../shared/rows.ts';
import { reelOf } from './reel.ts';

/** Enough for the longest video, so that the names sort and one pattern fits them all. */
const DIGITS = 5;

export function frames(job: PictureJob): Output {
  const { states, notes } = reelOf(job);
  const nameOf = (index: number) => `${job.pair.id}-${String(index).padStart(DIGITS, '0')}.png`;
  async function* frame(index: number): Bytes {
    yield* (await picture({ ...job, state: states[index], recipeId: undefined, onProgress: undefined }))
      .bytes;
    job.signal?.throwIfAborted();
    job.onProgress?.((index + 1) / states.length);
  }
  const files = Object.fromEntries(states.map((_, index) => [nameOf(index), frame(index)]));
  return { files, next: nameOf(states.length), notes };
}
