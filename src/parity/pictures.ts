import type { Size } from '../sketch/state.ts';
import type { ComparedTile } from './compare.ts';

export const PICTURE_KINDS = ['reference', 'shader', 'difference'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

const LONGEST_SIDE = 1024;
const MISMATCH = [255, 40, 90, 255];
const EDGE = [40, 140, 255, 255];

/** Both sides of a comparison and their difference, as RGBA bytes from the top row. A large frame is thinned out. */
export class Pictures implements Size {
  readonly width: number;
  readonly height: number;
  readonly reference: Uint8ClampedArray;
  readonly shader: Uint8ClampedArray;
  /** The reference in pale grey, with mismatches in red and proven edges in blue. Thinning loses none of them. */
  readonly difference: Uint8ClampedArray;
  readonly #stride: number;

  constructor({ width, height }: Size) {
    // A power of two, so that no pixel here is shared between tiles.
    this.#stride = 2 ** Math.max(Math.ceil(Math.log2(Math.max(width, height) / LONGEST_SIDE)), 0);
    this.width = Math.ceil(width / this.#stride);
    this.height = Math.ceil(height / this.#stride);
    [this.reference, this.shader, this.difference] = PICTURE_KINDS.map(
      () => new Uint8ClampedArray(this.width * this.height * 4),
    );
  }

  add({ tile, reference, candidate, edges, mismatches }: ComparedTile): void {
    const stride = this.#stride;
    const placeOf = (x: number, y: number) =>
      ((this.height - 1 - Math.floor((tile.y + y) / stride)) * this.width +
        Math.floor((tile.x + x) / stride)) *
      4;
    for (let y = 0; y < tile.height; y += stride) {
      for (let x = 0; x < tile.width; x += stride) {
        const from = (y * tile.width + x) * 4;
        const to = placeOf(x, y);
        for (let channel = 0; channel < 4; channel++) {
          this.reference[to + channel] = reference[from + channel] * 255;
          this.shader[to + channel] = candidate[from + channel] * 255;
        }
        this.difference.fill(200 + this.reference[to + 1] / 5, to, to + 3);
        this.difference[to + 3] = 255;
      }
    }
    const mark = (pixel: number, colour: number[]) =>
      this.difference.set(colour, placeOf(pixel % tile.width, Math.floor(pixel / tile.width)));
    for (const pixel of edges) mark(pixel, EDGE);
    for (const pixel of mismatches) mark(pixel, MISMATCH);
  }
}
