import { Problem } from '../../../common/problem.ts';
import { allChoices } from '../../../core/state/choices.ts';
import { formatSize } from '../../../core/state/state.ts';
import { recipeChunk } from '../../drafts/recipe.ts';
import {
  type ExportJob,
  type FileOutput,
  optionOf,
  type PictureJob,
  PRINT_SIZES,
  painterWith,
  RAW_SIDES,
} from '../shared/job.ts';
import { LAYOUTS } from '../shared/layouts.ts';
import { type Bytes, bandPixelsFor, rowsOf } from '../shared/rows.ts';
import { type PngOptions, pngOf } from './write.ts';

export const picture = (job: PictureJob) => png(job, job.bits === 16 ? 'rgba16' : 'rgba8');

/** The chosen stage, or else the stage `height`, or else the picture's luminance. */
export async function heightMap(given: ExportJob): Promise<FileOutput> {
  const { stage = 'height' in given.pair.info.stages ? 'height' : undefined } = given.state;
  const job = { ...given, state: { ...given.state, stage } };
  if (job.ending === 'png') return png(job, 'grey16');

  const { state } = job;
  if (state.width !== state.height || !RAW_SIDES.includes(state.width)) {
    const message = `Unity's terrain takes a square with a side of ${RAW_SIDES.join(', ')}, not ${formatSize(state)}.`;
    throw new Problem('usage', message);
  }
  // Unity's first row is the south edge, so the terrain seen from above is the picture.
  return { bytes: rowsOf(await painterWith(job), state, LAYOUTS.grey16LittleEndian, 'bottom', job) };
}

async function png(job: PictureJob, kind: PngOptions['kind']): Promise<FileOutput & { bytes: Bytes }> {
  const { recipeId: id, state, code, alone, author, signal, onProgress, engine } = job;
  const samples = job.samples === 1 ? undefined : job.samples;
  const dpi = job.dpi !== undefined || formatSize(state) in PRINT_SIZES ? optionOf(job, 'dpi') : undefined;
  // Every choice, so that the picture comes back even after the sketch's defaults have changed.
  const chunks =
    id === undefined ? [] : [recipeChunk({ id, choices: allChoices(state), samples, code, alone, author })];
  const options = { kind, dpi, chunks, signal, onProgress, bandPixels: bandPixelsFor(samples) };
  return { bytes: pngOf(engine.sharedPool, await painterWith(job), state, options) };
}
