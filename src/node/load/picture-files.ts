import { readFileSync } from 'node:fs';
import { messageOf, Problem } from '../../problem.ts';
import { type Region, valuesFor } from '../../render/region.ts';
import type { Size } from '../../sketch/state.ts';
import { shownPath } from '../paths.ts';
import { requireFile } from '../shader-files.ts';

/** A picture as its file holds it. */
export interface Picture extends Size {
  format: 'PNG' | 'JPEG' | 'PFM';
  /** Grey, grey and alpha, RGB or RGBA. */
  channels: number;
  data: ArrayLike<number>;
  /** The whole number that stands for 1. Missing for floats, whose rows also start at the bottom. */
  white?: number;
  /** A colour that is transparent. */
  key?: ArrayLike<number>;
}

const MOST_PIXELS = 8192 ** 2;

export const isPictureFile = (file: string): boolean =>
  /\.(png|pfm|jpe?g|gif|webp|bmp|tiff?|exr|hdr|p[pg]m)$/i.test(file);

export async function readPicture(file: string): Promise<Picture> {
  const bytes = readFileSync(requireFile(file));
  const start = bytes.toString('latin1', 0, 128);
  try {
    if (start.startsWith('\x89PNG')) return await readPng(bytes);
    if (start.startsWith('\xff\xd8')) return await readJpeg(bytes);
    if (/^P[Ff]\s/.test(start)) return readPfm(bytes, start);
    throw new Error('It is not a PNG, PFM or JPEG file.');
  } catch (error) {
    throw new Problem('file', `The picture cannot be read. ${messageOf(error)}`, { file: shownPath(file) });
  }
}

function checkSize(width: number, height: number): void {
  if (width * height > MOST_PIXELS || width * height === 0)
    throw new Error(`It is ${width}x${height}, and the limit is as many pixels as 8192x8192.`);
}

async function readPng(bytes: Buffer): Promise<Picture> {
  if (bytes.length < 24) throw new Error('It is cut short.');
  checkSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  const { decode, convertIndexedToRgb } = await import('fast-png');
  const png = decode(bytes, { checkCrc: true });
  const { width, height, channels, depth, data, transparency } = png;
  if (!png.palette || channels > 1) {
    if (depth >= 8)
      return { format: 'PNG', width, height, channels, data, white: 2 ** depth - 1, key: transparency };
    // Several greys share a byte, just as a palette's indices do.
    png.palette = Array.from({ length: 2 ** depth }, (_, i) => [
      (i * 255) / (2 ** depth - 1),
      i === transparency?.[0] ? 0 : 255,
    ]);
  }
  return {
    format: 'PNG',
    width,
    height,
    channels: png.palette[0].length,
    data: convertIndexedToRgb(png),
    white: 255,
  };
}

async function readJpeg(bytes: Buffer): Promise<Picture> {
  const { decode } = (await import('jpeg-js')).default;
  const { width, height, data } = decode(bytes, { useTArray: true, maxResolutionInMP: MOST_PIXELS / 1e6 });
  return { format: 'JPEG', width, height, channels: 4, data, white: 255 };
}

function readPfm(bytes: Buffer, start: string): Picture {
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
  return { format: 'PFM', width, height, channels, data };
}

/** RGBA floats, from the bottom row. Each sample takes the nearest pixel. */
export function valuesIn(
  { width, height, channels, data, white, key }: Picture,
  region: Region,
): Float32Array {
  const values = valuesFor(region);
  const pixelAt = (start: number, index: number, size: number) =>
    Math.min(Math.max(Math.floor(start + (index + 0.5) * (region.spacing ?? 1)), 0), size - 1);
  const one = white ?? 1;
  const next = channels < 3 ? 0 : 1;
  for (let j = 0, to = 0; j < region.height; j++) {
    const y = pixelAt(region.y, j, height);
    for (let i = 0; i < region.width; i++, to += 4) {
      const from = ((white ? height - 1 - y : y) * width + pixelAt(region.x, i, width)) * channels;
      let isKey = key !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        values[to + channel] = data[from + channel * next] / one;
        isKey &&= data[from + channel * next] === key?.[channel * next];
      }
      values[to + 3] = channels % 2 === 0 ? data[from + channels - 1] / one : Number(!isKey);
    }
  }
  return values;
}
