// A contact sheet. Each picture is the one that its label gives at that size, pixel for pixel.
import { Problem } from '../../../common/problem.ts';
import { formatSize, MAX_PAGE_SIDE, MAX_SIDE, type Size } from '../../../core/state/state.ts';
import { pngOfStrips } from '../png/write.ts';
import { type ExportJob, type FileOutput, painterWith } from '../shared/job.ts';
import { LAYOUTS } from '../shared/layouts.ts';
import { type Bytes, pixelsOf } from '../shared/rows.ts';
import { variationsOf } from './variations.ts';

/** Greys. */
const [PAPER, INK] = [247, 27];
/** A label's height is a share of the picture's width, and at least this. */
const LABEL = { share: 1 / 11, least: 24 };
/** Roughly, as a share of a label's height. */
const LETTER_WIDTH = 0.3;

interface Plan extends Size {
  columns: number;
  gap: number;
  /** It is as wide as its column, which is wider than a picture that is too small for its words. */
  label: Size;
}

export function sheet(job: ExportJob): FileOutput {
  const { pair, state, signal } = job;
  const variations = variationsOf(pair.info, state, job);
  const texts = variations.map(({ label }) => label);
  const plan = planOf(state, texts);
  const { width, columns, gap, label } = plan;
  const notes: string[] = [];

  /** One row of pictures is held at a time. */
  async function* rows(): Bytes {
    const lettering = job.drawLabels(texts, label);
    // Its failure is thrown when its turn comes.
    lettering.catch(() => {});
    const leftOf = (index: number) => gap + (index % columns) * (label.width + gap);
    let first: Uint8Array | undefined;
    let areAlike = variations.length > 1;

    try {
      for (let start = 0; start < variations.length; start += columns) {
        const end = Math.min(start + columns, variations.length);
        const strip = paper(width, gap + state.height + label.height);
        for (let index = start; index < end; index++) {
          const painter = await painterWith(job, variations[index].state);
          const pixels = await pixelsOf(painter, state, LAYOUTS.rgba8, signal);
          place(strip, width, pixels, state.width, leftOf(index), gap);
          first ??= pixels;
          areAlike &&= first.every((byte, at) => byte === pixels[at]);
          job.onProgress?.((index + 1) / variations.length);
        }
        const [ink, area] = [await lettering, label.width * label.height];
        for (let index = start; index < end; index++) {
          const words = inked(ink.subarray(index * area, (index + 1) * area));
          place(strip, width, words, label.width, leftOf(index), gap + state.height);
        }
        yield strip;
      }
    } finally {
      // Whatever sets the labels is to end with the sheet.
      await Promise.allSettled([lettering]);
    }
    if (areAlike) notes.push(`All the pictures are alike, from ${texts[0]} to ${texts.at(-1)}.`);
  }
  return { bytes: pngOfStrips(job.engine.sharedPool, rows(), plan, signal), notes };
}

function planOf(picture: Size, texts: string[]): Plan {
  const columns = Math.ceil(Math.sqrt(texts.length));
  const height = Math.max(Math.round(picture.width * LABEL.share), LABEL.least);
  const longest = Math.max(...texts.map((text) => text.length));
  const label = { width: Math.max(picture.width, Math.ceil(longest * LETTER_WIDTH * LABEL.least)), height };
  const gap = Math.round(height / 3);
  const size = {
    width: gap + columns * (label.width + gap),
    height: Math.ceil(texts.length / columns) * (gap + picture.height + label.height),
  };
  if (Math.max(picture.width, picture.height) > MAX_PAGE_SIDE)
    throw new Problem(
      'limit',
      `A sheet's pictures take up to ${MAX_PAGE_SIDE} pixels a side, not ${formatSize(picture)}.`,
    );
  if (Math.max(size.width, size.height) > MAX_SIDE) {
    const sum = `${texts.length} pictures of ${formatSize(picture)} make ${formatSize(size)}`;
    throw new Problem('limit', `A sheet takes up to ${MAX_SIDE} pixels a side, and ${sum}.`);
  }
  return { ...size, columns, gap, label };
}

function paper(width: number, height: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(width * height * 4).fill(PAPER);
  for (let at = 3; at < bytes.length; at += 4) bytes[at] = 255;
  return bytes;
}

function inked(ink: Uint8Array): Uint8Array {
  const bytes = paper(ink.length, 1);
  for (let i = 0; i < ink.length; i++)
    if (ink[i] > 0) bytes.fill(PAPER + ((INK - PAPER) * ink[i]) / 255, 4 * i, 4 * i + 3);
  return bytes;
}

function place(
  strip: Uint8Array,
  stripWidth: number,
  part: Uint8Array,
  width: number,
  left: number,
  top: number,
) {
  for (let row = 0; row * width * 4 < part.length; row++)
    strip.set(part.subarray(row * width * 4, (row + 1) * width * 4), ((top + row) * stripWidth + left) * 4);
}
