// PNG libraries want the whole picture in memory, which at 16384 a side is a gigabyte. This writes it as it is painted.

import { chunk, SIGNATURE } from '../../../common/png-chunks.ts';
import type { Painter } from '../../../core/painter.ts';
import type { Size } from '../../../core/state/state.ts';
import { LAYOUTS, rowsOf, type Watch } from '../shared/rows.ts';
import type { Supplies } from '../shared/supplies.ts';

/** The header's bit depth and colour type. */
const KINDS = { rgba8: [8, 6], rgba16: [16, 6], grey16: [16, 0] };
const FILTER_UP = 2;

export interface PngOptions extends Watch, Pick<Supplies, 'deflate'> {
  /** 8-bit RGBA unless given. */
  kind?: keyof typeof KINDS;
  /** Whole chunks, to stand before the pixels. */
  chunks?: Uint8Array<ArrayBuffer>[];
}

type Bytes = AsyncGenerator<Uint8Array<ArrayBuffer>>;

/** Paints a picture and gives it as a PNG. */
export async function* pngOf(painter: Painter, size: Size, options: PngOptions = {}): Bytes {
  const { kind = 'rgba8', chunks = [], deflate = () => new CompressionStream('deflate') } = options;
  const header = new Uint8Array([0, 0, 0, 0, 0, 0, 0, 0, ...KINDS[kind], 0, 0, 0]);
  const view = new DataView(header.buffer);
  view.setUint32(0, size.width);
  view.setUint32(4, size.height);
  yield* [SIGNATURE.slice(), chunk('IHDR', [header]), ...chunks];

  const layout = LAYOUTS[kind];
  const rows = rowsOf(painter, size, layout, 'top', options);
  for await (const parts of deflated(filtered(rows, size.width * layout.bytesPerPixel), deflate()))
    yield chunk('IDAT', parts);
  yield chunk('IEND');
}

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
