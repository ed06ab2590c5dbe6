import CRC32 from 'crc-32';
import { strFromU8, strToU8 } from 'fflate';

export const SIGNATURE = strToU8('\x89PNG\r\n\x1a\n', true);

export function chunk(type: string, parts: Uint8Array[] = []): Uint8Array<ArrayBuffer> {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const bytes = new Uint8Array(length + 12);
  let at = 4;
  for (const part of [strToU8(type), ...parts]) {
    bytes.set(part, at);
    at += part.length;
  }
  const view = new DataView(bytes.buffer);
  view.setUint32(0, length);
  view.setInt32(at, CRC32.buf(bytes.subarray(4, at)));
  return bytes;
}

export interface Chunk {
  type: string;
  data: Uint8Array;
  /** Whether it is all there, and has its checksum. */
  isWhole(): boolean;
}

/** The chunks that follow a file's signature. */
export function* chunksOf(file: Uint8Array): Generator<Chunk> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let at = SIGNATURE.length; at + 12 <= file.length; at += view.getUint32(at) + 12) {
    const end = at + 8 + view.getUint32(at);
    const checked = file.subarray(at + 4, end);
    yield {
      type: strFromU8(checked.subarray(0, 4), true),
      data: checked.subarray(4),
      isWhole: () => end + 4 <= file.length && view.getInt32(end) === CRC32.buf(checked),
    };
  }
}
