// PNG libraries want the whole picture in memory, which at 16384 a side is a gigabyte. This writes it as it is painted.

import { chunk, SIGNATURE } from '../../../common/png-chunks.ts';
import type { Painter } from '../../../core/painter.ts';
import type { Size } from '../../../core/state/state.ts';
import { type Bytes, LAYOUTS, rowsOf, type Watch } from '../shared/rows.ts';
import type { Supplies } from '../shared/supplies.ts';

/** The header's bit depth and colour type. */
const KINDS = { rgba8: [8, 6], rgba16: [16, 6], grey16: [16, 0] };
const FILTER_UP = 2;
const PERCEPTUAL = 0;
/** What the standard asks for beside sRGB, for readers that do not know it. */
const SRGB_GAMMA = 45455;
const PER_METRE = 1;
const METRES_AN_INCH = 0.0254;

export interface PngOptions extends Watch, Pick<Supplies, 'deflate'> {
  /** 8-bit RGBA unless given. */
  kind?: keyof typeof KINDS;
  dpi?: number;
  /** How many the painter takes for a pixel. */
  samples?: number;
  /** Whole chunks, to stand before the pixels. */
  chunks?: Uint8Array<ArrayBuffer>[];
}

/** Paints a picture and gives it as a PNG. */
export const pngOf = (painter: Painter, size: Size, options: PngOptions = {}): Bytes =>
  pngFrom(rowsOf(painter, size, LAYOUTS[options.kind ?? 'rgba8'], 'top', options), size, options);

/** `rows` come whole, a few at a time, from the top. */
export async function* pngFrom(rows: Bytes, { width, height }: Size, options: PngOptions): Bytes {
  const { kind = 'rgba8', dpi, chunks = [], deflate = () => new CompressionStream('deflate') } = options;
  yield* [SIGNATURE.slice(), chunk('IHDR', [words(width, height), Uint8Array.of(...KINDS[kind], 0, 0, 0)])];
  // Heights are no colours, and no program should correct them.
  if (kind !== 'grey16')
    yield* [chunk('sRGB', [Uint8Array.of(PERCEPTUAL)]), chunk('gAMA', [words(SRGB_GAMMA)])];
  if (dpi) {
    const density = Math.round(dpi / METRES_AN_INCH);
    yield chunk('pHYs', [words(density, density), Uint8Array.of(PER_METRE)]);
  }
  yield* chunks;
  for await (const parts of deflated(filtered(rows, width * LAYOUTS[kind].bytesPerPixel), deflate()))
    yield chunk('IDAT', parts);
  yield chunk('IEND');
}

/** Four bytes each, the highest first. */
const words = (...values: number[]): Uint8Array =>
  Uint8Array.from(values.flatMap((value) => [value >>> 24, value >>> 16, value >>> 8, value]));

/** Each row as its difference from the row above, which compresses better. */
async function* filtered(batches: Bytes, length: number): Bytes {
  let above = new Uint8Array(length);
  for await (const rows of batches) {
    const bytes = new Uint8Array(rows.length + rows.length / length);
    for (let start = 0, at = 0; start < rows.length; start += length) {
      const line = rows.subarray(start, start + length);
      bytes[at++] = FILTER_UP;
      for (let i = 0; i < length; i++) bytes[at++] = line[i] - above[i];
      above = line;
    }
    yield bytes;
  }
}

/** Takes in more only once the output so far is taken. Node's own piping would queue thousands of pieces. */
async function* deflated(
  pieces: Bytes,
  { readable, writable }: CompressionStream,
): AsyncGenerator<Uint8Array[]> {
  const writer = writable.getWriter();
  const ready: Uint8Array[] = [];
  const drained = readable.pipeTo(new WritableStream({ write: (part) => void ready.push(part) }));
  let writing: Promise<void> | undefined;
  for await (const piece of pieces) {
    await writing;
    writing = writer.write(piece);
    if (ready.length > 0) yield ready.splice(0);
  }
  await Promise.all([writing, writer.close(), drained]);
  yield ready;
}
