import type { Region } from '../../../core/region.ts';
import type { Size } from '../../../core/state/state.ts';

/** How a row of float RGBA becomes bytes. */
export interface Layout {
  bytesPerPixel: number;
  write(row: Float32Array, bytes: Uint8ClampedArray): void;
}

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

/** Which row of a picture a file has first. */
export type FirstRow = 'top' | 'bottom';

/** Whole rows of a picture, as a file has them. */
export interface Rows extends Size {
  bytes: Uint8Array;
  layout: Layout;
  first: FirstRow;
}

export const bytesFor = ({ width, height }: Size, { bytesPerPixel }: Layout): Uint8Array<ArrayBuffer> =>
  new Uint8Array(width * height * bytesPerPixel);

/** Writes a tile's values into their place among some rows. */
export function layOut(
  { width, height, bytes, layout, first }: Rows,
  tile: Region,
  values: Float32Array,
): void {
  const length = tile.width * 4;
  for (let row = 0; row < tile.height; row++) {
    const line = first === 'top' ? height - 1 - tile.y - row : tile.y + row;
    const start = bytes.byteOffset + (line * width + tile.x) * layout.bytesPerPixel;
    layout.write(
      values.subarray(row * length, (row + 1) * length),
      new Uint8ClampedArray(bytes.buffer, start),
    );
  }
}
