// PNG libraries want the whole picture in memory, which at 16384 a side is a gigabyte. This writes band by band.
import { pipeline, Readable } from 'node:stream';
import { crc32, createDeflate } from 'node:zlib';
import type { Painter } from '../render/painter.ts';
import { tilesOf, toBytes } from '../render/region.ts';
import type { Size } from '../sketch/state.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BAND_PIXELS = 2 ** 21;
const FILTER_UP = 2;

/** Paints a picture and gives it as an 8-bit RGBA PNG. */
export async function* pngOf(
  painter: Painter,
  size: Size,
  onProgress?: (share: number) => void,
): AsyncGenerator<Uint8Array> {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(size.width, 0);
  header.writeUInt32BE(size.height, 4);
  yield Buffer.concat([SIGNATURE, chunk('IHDR', header)]);

  const rows = Readable.from(filteredBands(painter, size, onProgress), { highWaterMark: 1 });
  // An error in either stream ends the loop below.
  const deflated = pipeline(rows, createDeflate({ level: 3, chunkSize: 2 ** 20 }), () => {});
  for await (const data of deflated) yield chunk('IDAT', data);
  yield chunk('IEND', Buffer.alloc(0));
}

/** Bands from the top, each row as its difference from the row above, which compresses better. */
async function* filteredBands(
  painter: Painter,
  size: Size,
  onProgress?: (share: number) => void,
): AsyncGenerator<Uint8Array> {
  const length = size.width * 4;
  let above = new Uint8ClampedArray(length);
  // An even height keeps a shader's 2×2 quads where they are in the whole picture.
  for (const band of tilesOf(size, size.width, Math.floor(BAND_PIXELS / size.width) & ~1).reverse()) {
    const bytes = toBytes(await painter.paint(band), band);
    const filtered = Buffer.allocUnsafe(band.height * (length + 1));
    for (let row = 0, at = 0; row < band.height; row++) {
      const line = bytes.subarray(row * length, (row + 1) * length);
      filtered[at++] = FILTER_UP;
      for (let i = 0; i < length; i++) filtered[at++] = line[i] - above[i];
      above = line;
    }
    onProgress?.(1 - band.y / size.height);
    yield filtered;
  }
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
