// The portable float map: a line or three of text, and then little-endian RGB floats from the bottom row.
import { strToU8 } from 'fflate';
import { asShown } from '../../core/shown.ts';
import { type FileOutput, type PictureJob, sceneWith } from './shared/job.ts';
import type { Layout } from './shared/layouts.ts';
import { type Bytes, rowsOf } from './shared/rows.ts';

/** The values as a side gives them, so that the file serves as a reference. */
export async function floats(job: PictureJob): Promise<FileOutput> {
  const { engine, pair, state } = job;
  const painter = asShown(await sceneWith(job), engine.side(pair, job.backend));
  const notes: string[] = [];
  let isOpaque = true;
  const layout: Layout = {
    bytesPerPixel: 12,
    write(row, bytes) {
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      for (let i = 0; i < row.length; i += 4) {
        for (let channel = 0; channel < 3; channel++)
          view.setFloat32(3 * i + 4 * channel, row[i + channel], true);
        isOpaque &&= row[i + 3] >= 1;
      }
    },
  };

  async function* file(): Bytes {
    yield strToU8(`PF\n${state.width} ${state.height}\n-1.0\n`) as Uint8Array<ArrayBuffer>;
    yield* rowsOf(painter, state, layout, 'bottom', job);
    if (!isOpaque) notes.push(`${pair.id} is partly transparent, and a PFM has no alpha.`);
  }
  return { bytes: file(), notes };
}
