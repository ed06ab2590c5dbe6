// The pictures that people choose, in IndexedDB. They are kept apart from the drafts, so that no photo can fill the drafts' store.
import CRC32 from 'crc-32';
import { createStore, del, get, keys, set } from 'idb-keyval';
import { fromBase64, toBase64 } from '../../src/common/base64.ts';
import { Problem } from '../../src/common/problem.ts';
import { formatSize, MAX_PAGE_SIDE, type Size } from '../../src/core/state/state.ts';
import { formatOf, MOST_PICTURE_PIXELS, type Picture } from '../../src/sides/picture/picture.ts';
import { givenNameOf, markIn } from './picture-names.ts';
import { isMentioned } from './store.ts';

type Bytes = Uint8Array<ArrayBuffer>;

const MAX_FILE = 32 * 2 ** 20;
/** Every worker has a copy in floats, so a photo with more is scaled down. */
const MOST_PIXELS = 2048 ** 2;
/** How long a picture that no draft names is kept, for a reload or an undo. */
const SPARE_MS = 24 * 3600_000;
const LONGEST_NAME = 80;

/** A browser that blocks the store throws at its very name. */
const store = async () => createStore('diptych', 'pictures');
/** What the store refused. It lasts as long as this tab does. */
const unsaved = new Map<string, Bytes>();

const markOf = (bytes: Bytes): string => (CRC32.buf(bytes) >>> 0).toString(16).padStart(8, '0');

async function bytesOf(name: string): Promise<Bytes | undefined> {
  const stored = () => store().then((kept) => get(name, kept));
  return unsaved.get(name) ?? (await stored().catch(() => undefined))?.bytes;
}

/** Gives what to tell the person, if it could not be stored. */
async function keep(name: string, bytes: Bytes): Promise<string[]> {
  try {
    const kept = await store();
    for (const old of await keys<string>(kept))
      if (!isMentioned(markIn(old) ?? old) && (await get(old, kept)).keptAt < Date.now() - SPARE_MS)
        await del(old, kept);
    await set(name, { bytes: (await bytesOf(name)) ?? bytes, keptAt: Date.now() }, kept);
    return [];
  } catch {
    unsaved.set(name, bytes);
    const why = "This browser's store is full or blocked, so the picture lasts only as long as this tab.";
    return [`${givenNameOf(name)}: ${why} A draft's exported file holds it.`];
  }
}

/** Throws a problem that says why, unless the file is a picture that can be used. */
export async function keepPicture(file: File): Promise<{ name: string; notes: string[] }> {
  if (file.size > MAX_FILE)
    throw new Problem('limit', `It is past the limit of ${MAX_FILE / 2 ** 20} MB.`, { file: file.name });
  const original = new Uint8Array(await file.arrayBuffer());
  const image = await imageOf(original, file.name);
  // A file that is cut short still tells its size.
  const { canvas } = await drawn(original, file.name);
  const { width, height } = canvas;
  const isScaled = width < image.width || height < image.height;
  // A command must be able to read what is kept, and paint the same from it.
  const isKeptAsItIs = !isScaled && formatOf(original) !== undefined;
  const bytes = isKeptAsItIs ? original : new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  const mark = markOf(bytes);
  const given = markIn(file.name) === mark ? (givenNameOf(file.name) as string) : file.name;
  const [, stem, ending = '.png'] = /^(.*?)(\.\w{1,5})?$/s.exec(given.trim()) as string[];
  const name = `${[...stem].slice(0, LONGEST_NAME).join('')}-${mark}${isKeptAsItIs ? ending : '.png'}`;
  const scaled = `${file.name}: It is ${image.width}x${image.height}, and the page paints from a copy of ${width}x${height}.`;
  return { name, notes: [...(isScaled ? [scaled] : []), ...(await keep(name, bytes))] };
}

/** Takes in the pictures of a file or a link. One that does not fit its name is left out, and so is missed by name. */
export async function keepCarried(pictures: Record<string, string>): Promise<string[]> {
  const notes: string[] = [];
  for (const [name, text] of Object.entries(pictures)) {
    const bytes = unlessDamaged(text);
    if (bytes && markOf(bytes) === markIn(name)) notes.push(...(await keep(name, bytes)));
    else notes.push(`${name}: The picture is damaged.`);
  }
  return notes;
}

/** Takes any file, in base64. Gives its name, if it could be stored. */
export async function keepFile(text: string): Promise<string | undefined> {
  const bytes = unlessDamaged(text);
  if (!bytes) return undefined;
  const name = `file-${markOf(bytes)}.bin`;
  return (await keep(name, bytes)).length === 0 ? name : undefined;
}

function unlessDamaged(text: string): Bytes | undefined {
  try {
    return fromBase64(text);
  } catch {
    return undefined;
  }
}

/** Those of the pictures that are here, for a file or a link to carry. */
export async function carried(names: string[]): Promise<Record<string, string>> {
  const found = await Promise.all(names.map(async (name) => [name, await bytesOf(name)] as const));
  return Object.fromEntries(found.flatMap(([name, bytes]) => (bytes ? [[name, toBase64(bytes)]] : [])));
}

export async function readPicture(name: string): Promise<Picture> {
  const bytes = await bytesOf(name);
  if (bytes) return decodePicture(bytes, name);
  const message = `This browser does not have the picture ${givenNameOf(name) ?? name}. Choose or drop it, or any other.`;
  throw new Problem('file', message);
}

/** Learns a picture's size, and decodes none of its pixels yet. */
async function imageOf(bytes: Bytes, file: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes]));
  const isRead = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  if (!isRead) throw unreadable(file);
  if (image.width * image.height <= MOST_PICTURE_PIXELS) return image;
  throw new Problem('limit', `It is ${formatSize(image)}, past the limit of as many pixels as 8192x8192.`, {
    file,
  });
}

const unreadable = (file: string) =>
  new Problem('file', 'This browser cannot read it as a picture. Save it again as a PNG or a JPEG.', {
    file,
  });

function fitted({ width, height }: Size): Size {
  const scale = Math.min(
    Math.sqrt(MOST_PIXELS / (width * height)),
    MAX_PAGE_SIDE / Math.max(width, height),
    1,
  );
  // Down, so that a copy that is kept fits as it is.
  return { width: Math.floor(width * scale) || 1, height: Math.floor(height * scale) || 1 };
}

export async function decodePicture(bytes: Bytes, name: string): Promise<Picture> {
  const context = await drawn(bytes, name);
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return { width, height, channels: 4, data, white: 255, orientation: 1 };
}

/** Upright, and with its colour profile ignored, as in Node. */
async function drawn(bytes: Bytes, name: string): Promise<OffscreenCanvasRenderingContext2D> {
  const { width, height } = fitted(await imageOf(bytes, name));
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }).catch(() => {
    throw unreadable(name);
  });
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw unreadable(name);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}
