// What a worker does for a PNG. Each band is compressed by itself, so that many can be at once.
import { transfer } from 'comlink';
import { Deflate } from 'fflate';
import { chunk } from '../../../common/png-chunks.ts';
import { wholeOf } from '../../../core/region.ts';
import type { Size } from '../../../core/state/state.ts';
import { bytesFor, LAYOUTS, layOut } from '../shared/layouts.ts';
import { adlerOf } from './adler.ts';

export interface Band extends Size {
  /** Floats as they are painted, or bytes as the file has them. */
  pixels: Float32Array | Uint8Array;
  kind: keyof typeof LAYOUTS;
}

export interface PackedBand {
  chunk: Uint8Array<ArrayBuffer>;
  /** Of the bytes that were compressed. */
  adler: number;
  length: number;
}

export interface BandApi {
  /** The band's memory comes back with it. */
  packBand(band: Band): PackedBand & Pick<Band, 'pixels'>;
}

/** Gives blocks of raw deflate that end on a whole byte, and of which none is marked as the last. */
export type Deflater = (bytes: Uint8Array) => Uint8Array[];

const [FILTER_NONE, FILTER_UP] = [0, 2];

/** The web's `CompressionStream` cannot leave a stream open. Level 6 takes twice as long, for files a twentieth smaller. */
const deflateInScript: Deflater = (bytes) => {
  const parts: Uint8Array[] = [];
  const stream = new Deflate({ level: 4 }, (part) => parts.push(part));
  stream.push(bytes);
  stream.flush(true);
  return parts;
};

export function packBand(band: Band, deflate = deflateInScript): ReturnType<BandApi['packBand']> {
  const { pixels, height } = band;
  const rows = pixels instanceof Float32Array ? laidOut(pixels, band) : pixels;
  const bytes = filtered(rows, rows.length / height);
  const packed = { chunk: chunk('IDAT', deflate(bytes)), adler: adlerOf(bytes), length: bytes.length };
  return transfer({ ...packed, pixels }, [packed.chunk.buffer, pixels.buffer]);
}

function laidOut(values: Float32Array, band: Band): Uint8Array {
  const layout = LAYOUTS[band.kind];
  const bytes = bytesFor(band, layout);
  layOut({ ...band, bytes, layout, first: 'top' }, wholeOf(band), values);
  return bytes;
}

/** Each row but the first as its difference from the row above, which compresses better. */
function filtered(rows: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(rows.length + rows.length / length);
  bytes[0] = FILTER_NONE;
  bytes.set(rows.subarray(0, length), 1);
  for (let from = length, to = length + 1; from < rows.length; ) {
    bytes[to++] = FILTER_UP;
    for (const end = from + length; from < end; from++) bytes[to++] = rows[from] - rows[from - length];
  }
  return bytes;
}
