import { type Region, valuesFor } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';

/** A picture as its file holds it. Its size is the one that it has when upright. */
export interface Picture extends Size {
  /** Missing for one that came as pixels. */
  format?: 'PNG' | 'JPEG' | 'PFM';
  /** Grey, RGB or RGBA. */
  channels: number;
  data: ArrayLike<number>;
  /** The whole number that stands for 1. Missing for floats. */
  white?: number;
  /** How `data` lies, by EXIF's numbers: 1 is upright, and 4 has the bottom row first. */
  orientation: number;
}

export const MOST_PICTURE_PIXELS = 8192 ** 2;

/** By a file's first bytes, since its name may mislead. Nothing for a format that commands do not read. */
export function formatOf(bytes: Uint8Array): Picture['format'] {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === '\x89PNG') return 'PNG';
  return start.startsWith('\xff\xd8') ? 'JPEG' : /^P[Ff]\s/.test(start) ? 'PFM' : undefined;
}

export const isPictureFile = (file: string): boolean =>
  /\.(png|pfm|jpe?g|gif|webp|avif|hei[cf]|bmp|tiff?|exr|hdr|p[pg]m)$/i.test(file);

/** How a host comes by the pictures that states name. */
export interface PictureFiles {
  read(name: string): Promise<Picture>;
  /** `name` is the file's, for messages. */
  decode(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<Picture>;
}

/** The orientations whose data runs from the right, from the bottom, and column by column. */
const FROM_RIGHT = [2, 3, 6, 7];
const FROM_BOTTOM = [3, 4, 7, 8];
export const BY_COLUMNS = [5, 6, 7, 8];

/** RGBA floats, from the bottom row. Each sample takes the nearest pixel. */
export function valuesIn(
  { width, height, channels, data, white, orientation }: Picture,
  region: Region,
): Float32Array {
  const values = valuesFor(region);
  const pixelAt = (start: number, index: number, size: number) =>
    Math.min(Math.max(Math.floor(start + (index + 0.5) * (region.spacing ?? 1)), 0), size - 1);
  const one = white ?? 1;
  const next = channels < 3 ? 0 : 1;
  const [fromRight, fromBottom, byColumns] = [FROM_RIGHT, FROM_BOTTOM, BY_COLUMNS].map((list) =>
    list.includes(orientation),
  );
  for (let j = 0, to = 0; j < region.height; j++) {
    const y = pixelAt(region.y, j, height);
    const row = fromBottom ? y : height - 1 - y;
    for (let i = 0; i < region.width; i++, to += 4) {
      const x = pixelAt(region.x, i, width);
      const column = fromRight ? width - 1 - x : x;
      const from = (byColumns ? column * height + row : row * width + column) * channels;
      for (let channel = 0; channel < 3; channel++) values[to + channel] = data[from + channel * next] / one;
      values[to + 3] = channels === 4 ? data[from + 3] / one : 1;
    }
  }
  return values;
}
