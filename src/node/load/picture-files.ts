import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chunksOf } from '../../export/png/chunks.ts';
import { messageOf, Problem } from '../../problem.ts';
import { type Region, valuesFor } from '../../render/region.ts';
import type { Size } from '../../sketch/state.ts';
import { shownPath } from '../paths.ts';
import { requireFile } from '../shader-files.ts';

/** A picture as its file holds it, but upright. */
export interface Picture extends Size {
  format: 'PNG' | 'JPEG' | 'PFM';
  /** Grey, RGB or RGBA. */
  channels: number;
  data: ArrayLike<number>;
  /** The whole number that stands for 1. Missing for floats, whose rows also start at the bottom. */
  white?: number;
}

const MOST_PIXELS = 8192 ** 2;
const PNG_DECODER = '@jsquash/png/codec/pkg/squoosh_png_bg.wasm';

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
  checkWhole(bytes);
  checkSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  const { decode, init } = await import('@jsquash/png/decode.js');
  // Left alone, the decoder would fetch its code, which Node cannot do from a file.
  await init(readFileSync(createRequire(import.meta.url).resolve(PNG_DECODER)));
  const isDeep = bytes[24] === 16;
  const { buffer } = new Uint8Array(bytes);
  const { width, height, data } = await (isDeep ? decode(buffer, { bitDepth: 16 }) : decode(buffer)).catch(
    () => {
      throw new Error('It is not a valid PNG.');
    },
  );
  return { format: 'PNG', width, height, channels: 4, data, white: isDeep ? 65535 : 255 };
}

/** The decoder skips checksums, and a damaged reference would blame the shader. */
function checkWhole(png: Buffer): void {
  for (const { type, isWhole } of chunksOf(png)) {
    if (!isWhole()) break;
    if (type === 'IEND') return;
  }
  throw new Error('It is damaged or cut short.');
}

async function readJpeg(bytes: Buffer): Promise<Picture> {
  const [{ default: jpeg }, { imageMeta }] = await Promise.all([import('jpeg-js'), import('image-meta')]);
  const stored = jpeg.decode(bytes, { useTArray: true, maxResolutionInMP: MOST_PIXELS / 1e6 });
  return { format: 'JPEG', channels: 4, white: 255, ...upright(stored, imageMeta(bytes).orientation) };
}

/** A camera stores its pixels as its sensor lay, and says how that was by one of EXIF's eight orientations. */
function upright({ width, height, data }: Size & { data: Uint8Array }, orientation = 1) {
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const transposes = [5, 6, 7, 8].includes(orientation);
  const from = new Uint32Array(data.buffer);
  const to = new Uint32Array(from.length);
  for (let row = 0; row < height; row++) {
    const y = mirrorsY ? height - 1 - row : row;
    for (let column = 0; column < width; column++) {
      const x = mirrorsX ? width - 1 - column : column;
      to[transposes ? x * height + y : y * width + x] = from[row * width + column];
    }
  }
  return {
    ...(transposes ? { width: height, height: width } : { width, height }),
    data: new Uint8Array(to.buffer),
  };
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
export function valuesIn({ width, height, channels, data, white }: Picture, region: Region): Float32Array {
  const values = valuesFor(region);
  const pixelAt = (start: number, index: number, size: number) =>
    Math.min(Math.max(Math.floor(start + (index + 0.5) * (region.spacing ?? 1)), 0), size - 1);
  const one = white ?? 1;
  const next = channels < 3 ? 0 : 1;
  for (let j = 0, to = 0; j < region.height; j++) {
    const y = pixelAt(region.y, j, height);
    for (let i = 0; i < region.width; i++, to += 4) {
      const from = ((white ? height - 1 - y : y) * width + pixelAt(region.x, i, width)) * channels;
      for (let channel = 0; channel < 3; channel++) values[to + channel] = data[from + channel * next] / one;
      values[to + 3] = channels === 4 ? data[from + 3] / one : 1;
    }
  }
  return values;
}
