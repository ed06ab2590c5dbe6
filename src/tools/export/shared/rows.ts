// A picture too large to hold is painted in bands, and handed on row by row.
import type { Painter } from '../../../core/painter.ts';
import { tilesOf } from '../../../core/region.ts';
import type { Size } from '../../../core/state/state.ts';

export type Bytes = AsyncGenerator<Uint8Array<ArrayBuffer>>;

export interface Watch {
  signal?: AbortSignal;
  /** Hears the share that is done. */
  onProgress?(share: number): void;
}

/** How a row of float RGBA becomes bytes. */
export interface Layout {
  bytesPerPixel: number;
  write(row: Float32Array, bytes: Uint8ClampedArray): void;
}

const BAND_PIXELS = 2 ** 21;
const LEAST_BAND_PIXELS = 2 ** 18;
const BATCH_PIXELS = 2 ** 16;
/** The longest that a page is kept from drawing and from its input. */
const BUSY_MS = 16;

const to16 = (value: number): number => Math.round(Math.min(Math.max(value, 0), 1) * 65535);

/** Rec. 709's weights. They add up to 1, so a grey is its own luminance. */
function grey16(isLittleEndian: boolean): Layout {
  return {
    bytesPerPixel: 2,
    write(row, bytes) {
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      for (let i = 0; i < row.length; i += 4)
        view.setUint16(
          i / 2,
          to16(0.2126 * row[i] + 0.7152 * row[i + 1] + 0.0722 * row[i + 2]),
          isLittleEndian,
        );
    },
  };
}

export const LAYOUTS = {
  rgba8: {
    bytesPerPixel: 4,
    write(row, bytes) {
      for (let i = 0; i < row.length; i++) bytes[i] = row[i] * 255;
    },
  },
  rgba16: {
    bytesPerPixel: 8,
    write(row, bytes) {
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      for (let i = 0; i < row.length; i++) view.setUint16(2 * i, to16(row[i]));
    },
  },
  grey16: grey16(false),
  grey16LittleEndian: grey16(true),
  /** For video, which has no alpha. */
  overBlack: {
    bytesPerPixel: 4,
    write(row, bytes) {
      for (let i = 0; i < row.length; i += 4) {
        const scale = 255 * Math.min(row[i + 3], 1);
        bytes[i] = Math.min(row[i], 1) * scale;
        bytes[i + 1] = Math.min(row[i + 1], 1) * scale;
        bytes[i + 2] = Math.min(row[i + 2], 1) * scale;
        bytes[i + 3] = 255;
      }
    },
  },
} satisfies Record<string, Layout>;

/** Gives whole rows, a few at a time. The next band is painted while this one is used. */
export async function* rowsOf(
  painter: Painter,
  size: Size,
  layout: Layout,
  first: 'top' | 'bottom',
  { signal, onProgress, samples = 1 }: Watch & { samples?: number },
): Bytes {
  const { width, height } = size;
  // A band takes about as long however many samples a pixel has, so that progress stays steady.
  const pixels = Math.max(BAND_PIXELS / samples, LEAST_BAND_PIXELS);
  // An even height keeps a shader's 2×2 quads where they are in the whole picture.
  const bands = tilesOf(size, width, Math.floor(pixels / width) & ~1);
  if (first === 'top') bands.reverse();
  const batch = Math.ceil(BATCH_PIXELS / width);
  const length = width * layout.bytesPerPixel;

  let painting = painter.paint(bands[0], signal);
  let done = 0;
  let restedAt = performance.now();
  for (const [index, band] of bands.entries()) {
    const values = await painting;
    if (index + 1 < bands.length) painting = painter.paint(bands[index + 1], signal);
    // Its failure is thrown when its turn comes.
    painting.catch(() => {});

    for (let start = 0; start < band.height; start += batch) {
      const count = Math.min(batch, band.height - start);
      const bytes = new Uint8ClampedArray(count * length);
      for (let i = 0; i < count; i++) {
        const row = first === 'top' ? band.height - 1 - start - i : start + i;
        layout.write(values.subarray(row * width * 4, (row + 1) * width * 4), bytes.subarray(i * length));
      }
      yield new Uint8Array(bytes.buffer);
      done += count;
      if (performance.now() - restedAt < BUSY_MS) continue;
      onProgress?.(done / height);
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      restedAt = performance.now();
    }
  }
}

/** A whole picture's bytes, top row first. */
export async function pixelsOf(painter: Painter, size: Size, layout: Layout, signal?: AbortSignal) {
  const pixels = new Uint8Array(size.width * size.height * layout.bytesPerPixel);
  let at = 0;
  for await (const rows of rowsOf(painter, size, layout, 'top', { signal })) {
    pixels.set(rows, at);
    at += rows.length;
  }
  return pixels;
}
