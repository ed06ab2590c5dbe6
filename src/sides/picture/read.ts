import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Chunk, chunk, chunksOf, SIGNATURE } from '../../common/png-chunks.ts';
import { messageOf, Problem } from '../../common/problem.ts';
import type { Size } from '../../core/state/state.ts';
import { BY_COLUMNS, formatOf, MOST_PICTURE_PIXELS, type Picture } from './picture.ts';

const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];
const PNG_DECODER = '@jsquash/png/codec/pkg/squoosh_png_bg.wasm';
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

type CheckSize = (width: number, height: number) => void;

/** `file` is its name in messages. `check` may refuse its size, before a pixel is decoded. */
export async function decodePicture(
  bytes: Buffer,
  file: string,
  check?: (size: Size) => void,
): Promise<Picture> {
  const format = formatOf(bytes);
  const checkSize: CheckSize = (width, height) => {
    check?.({ width, height });
    if (width * height > MOST_PICTURE_PIXELS || width * height === 0)
      throw new Error(`It is ${width}x${height}, and the limit is as many pixels as 8192x8192.`);
  };
  try {
    if (format === 'PNG') return await readPng(bytes, checkSize);
    if (format === 'JPEG') return await readJpeg(bytes, checkSize);
    if (format === 'PFM') return readPfm(bytes, checkSize);
    throw new Error('It is not a PNG, PFM or JPEG file.');
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('file', `The picture cannot be read. ${messageOf(error)}`, { file });
  }
}

async function readPng(bytes: Buffer, checkSize: CheckSize): Promise<Picture> {
  const chunks = wholeChunks(bytes);
  checkSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  const { decode, init } = await import('@jsquash/png/decode.js');
  // Left alone, the decoder would fetch its code, which Node cannot do from a file.
  await init(readFileSync(createRequire(import.meta.url).resolve(PNG_DECODER)));
  // It would also give up at a fault in a text.
  const parts = chunks.flatMap(({ type, data }) =>
    PIXEL_CHUNKS.includes(type) ? [chunk(type, [data])] : [],
  );
  const bare = await new Blob([SIGNATURE.slice(), ...parts]).arrayBuffer();
  const isDeep = bytes[24] === 16;
  const stored = await (isDeep ? decode(bare, { bitDepth: 16 }) : decode(bare)).catch(() => {
    throw new Error('It is not a valid PNG.');
  });
  const layout = await layoutOf(stored, chunks.find(({ type }) => type === 'eXIf')?.data);
  return { format: 'PNG', ...layout, channels: 4, data: stored.data, white: isDeep ? 65535 : 255 };
}

/** The decoder skips checksums, and a damaged reference would blame the shader. */
function wholeChunks(png: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (const each of chunksOf(png)) {
    if (!each.isWhole()) break;
    chunks.push(each);
    if (each.type === 'IEND') return chunks;
  }
  throw new Error('It is damaged or cut short.');
}

async function readJpeg(bytes: Buffer, checkSize: CheckSize): Promise<Picture> {
  // The decoder tells no size until it has done. Each segment has its length, and a frame's starts with its size.
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2))
    if (JPEG_FRAMES.includes(bytes[at + 1]))
      checkSize(bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
  const { decode } = (await import('jpeg-js')).default;
  const stored = decode(bytes, { useTArray: true, maxResolutionInMP: MOST_PICTURE_PIXELS / 1e6 });
  // Its types leave this out, and it starts with the last byte of its label.
  const layout = await layoutOf(stored, (stored as { exifBuffer?: Uint8Array }).exifBuffer?.subarray(1));
  return { format: 'JPEG', ...layout, channels: 4, data: stored.data, white: 255 };
}

/** A camera stores its pixels as its sensor lay. Like a browser, this passes over EXIF that cannot be read. */
async function layoutOf({ width, height }: Size, exif?: Uint8Array) {
  const { default: readExif } = await import('exif-reader');
  let orientation = 1;
  try {
    if (exif) orientation = readExif(Buffer.from(exif)).Image?.Orientation ?? 1;
  } catch {}
  return BY_COLUMNS.includes(orientation)
    ? { width: height, height: width, orientation }
    : { width, height, orientation };
}

function readPfm(bytes: Buffer, checkSize: CheckSize): Picture {
  const start = bytes.toString('latin1', 0, 128);
  const [header, kind, ...fields] =
    /^P([Ff])\s+(?:#.*\s+)*(\d+)\s+(\d+)\s+([-+]?[\d.]+(?:e[-+]?\d+)?)[ \t]*\r?\n/.exec(start) ?? [];
  if (!header) throw new Error('Its header is not "PF", the width, the height and the scale.');
  const [width, height, scale] = fields.map(Number);
  checkSize(width, height);
  const channels = kind === 'F' ? 3 : 1;
  const data = new Float32Array(width * height * channels);
  const length = bytes.length - header.length;
  if (length !== data.byteLength)
    throw new Error(
      `It has ${length} bytes of pixels, where ${width}x${height} takes ${data.byteLength}. Was it written in binary mode?`,
    );
  const floats = Buffer.from(data.buffer);
  bytes.copy(floats, 0, header.length);
  // The scale's sign gives the order of bytes.
  if (scale > 0) floats.swap32();
  return { format: 'PFM', width, height, channels, data, orientation: 4 };
}
