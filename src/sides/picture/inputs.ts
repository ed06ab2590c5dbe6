// From the names that a state gives its pictures to the tables that both sides paint from.
import { fromBase64 } from '../../common/base64.ts';
import { LruCache } from '../../common/lru-cache.ts';
import { Problem } from '../../common/problem.ts';
import { premultiplied } from '../../core/colours.ts';
import { toBytes, wholeOf } from '../../core/region.ts';
import { SAMPLE_PICTURE } from '../../core/sketch/params.ts';
import { formatSize, MAX_PAGE_SIDE, type Size } from '../../core/state/state.ts';
import type { Home } from '../../glsl/passes/translate.ts';
import type { Table } from '../../library/table.ts';
import { type Picture, type PictureFiles, valuesIn } from './picture.ts';
import { samplePicture } from './sample.ts';

const KEPT_PICTURES = 8;

const kept = new WeakMap<object, LruCache<string, Promise<Picture>>>();
const onCanvas = new WeakMap<Picture, Picture>();
const tables = new WeakMap<Picture, Partial<Record<Home, Table>>>();

export function checkPictureSize(size: Size, file: string): void {
  if (Math.max(size.width, size.height) <= MAX_PAGE_SIDE) return;
  const message = `It is ${formatSize(size)}, and a sampler takes up to ${MAX_PAGE_SIDE} a side. Scale it down.`;
  throw new Problem('limit', message, { file });
}

/** The same name gives the same object, so it is sent to each worker and GPU once. `own` are the sketch's own files. */
export async function pictureNamed(
  name: string,
  files: PictureFiles,
  own: Readonly<Record<string, string>> = {},
): Promise<Picture> {
  const isOwn = Object.hasOwn(own, name);
  if (name === SAMPLE_PICTURE && !isOwn) return samplePicture();
  const cache = kept.get(isOwn ? own : files) ?? new LruCache(KEPT_PICTURES);
  kept.set(isOwn ? own : files, cache);
  try {
    const picture = await cache.use(name, () =>
      isOwn ? files.decode(fromBase64(own[name]), name) : files.read(name),
    );
    checkPictureSize(picture, name);
    return picture;
  } catch (error) {
    // It may be there the next time.
    cache.delete(name);
    throw error;
  }
}

/** As p5 reads it back from a canvas, which holds bytes that are multiplied by their alpha. */
export function asOnCanvas(picture: Picture): Picture {
  const known = onCanvas.get(picture);
  if (known) return known;
  const { width, height } = picture;
  const data = toBytes(valuesIn(picture, wholeOf(picture)), picture);
  for (let at = 0; at < data.length; at++) {
    const alpha = data[at | 3];
    if ((at & 3) === 3 || alpha === 255) continue;
    const held = Math.round((data[at] * alpha) / 255);
    // A canvas may round a half either way, so the next byte down takes the place of one that gives a half.
    data[at] = ((((held * 255) / alpha) % 1 === 0.5 ? held - 1 : held) * 255) / alpha;
  }
  const read = { width, height, channels: 4, data, white: 255, orientation: 1 };
  onCanvas.set(picture, read);
  return read;
}

/** Filtered, turned and multiplied as the shader's home tool would. */
export function tableOf(picture: Picture, home: Home = 'glsl'): Table {
  const made = tables.get(picture) ?? {};
  tables.set(picture, made);
  made[home] ??= convert(picture, home);
  return made[home];
}

function convert(picture: Picture, home: Home): Table {
  const { width, height } = picture;
  const data = valuesIn(picture, wholeOf(picture));
  if (home === 'p5' || home === 'qt') {
    // Both multiply a texture by its alpha, and start it at its top row.
    premultiplied(data);
    const length = width * 4;
    for (let low = 0, high = data.length - length; low < high; low += length, high -= length) {
      const row = data.slice(low, low + length);
      data.copyWithin(low, high, high + length).set(row, high);
    }
  }
  return { width, height, data, smooth: home === 'shadertoy' ? 'repeat' : 'clamp' };
}
