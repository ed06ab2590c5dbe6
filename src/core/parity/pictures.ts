import type { Size } from '../state/state.ts';
import type { ComparedTile } from './compare.ts';
import { measureScale, type Range } from './scale.ts';
import { formatApart } from './verdict.ts';

export const PICTURE_KINDS = ['reference', 'shader', 'difference'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

const LONGEST_SIDE = 1024;
/** A picture that varies by less is hard to make out. */
const LEAST_CONTRAST = 1 / 8;
const [OUTLINE, EDGE, MISMATCH] = [1, 2, 3];
const MARK_COLOURS: Record<number, number[]> = {
  [OUTLINE]: [40, 190, 130],
  [EDGE]: [40, 140, 255],
  [MISMATCH]: [255, 40, 90],
};

/**
 * Both sides of a comparison, as RGBA bytes from the top row. Their difference is the reference in pale grey,
 * with mismatches in red, proven edges in blue and outlines in green.
 */
export interface Pictures extends Size, Record<PictureKind, Uint8ClampedArray> {
  /** The values that are black and white on both sides, unless those are 0 and 1. */
  scale?: Range;
}

/** Gathers the tiles of a comparison. A large frame is thinned out, and loses no mismatch or edge by that. */
export class PictureMaker {
  readonly #size: Size;
  readonly #stride: number;
  /** The reference's, and then the shader's. */
  readonly #values: Float32Array;
  readonly #marks: Uint8Array;

  constructor({ width, height }: Size) {
    // A power of two, so that no pixel here is shared between tiles.
    this.#stride = 2 ** Math.max(Math.ceil(Math.log2(Math.max(width, height) / LONGEST_SIDE)), 0);
    this.#size = { width: Math.ceil(width / this.#stride), height: Math.ceil(height / this.#stride) };
    this.#marks = new Uint8Array(this.#size.width * this.#size.height);
    this.#values = new Float32Array(this.#marks.length * 8);
  }

  add({ tile, reference, candidate, edges, outlines, mismatches }: ComparedTile): void {
    const [stride, values, { width, height }] = [this.#stride, this.#values, this.#size];
    const placeOf = (x: number, y: number) =>
      (height - 1 - Math.floor((tile.y + y) / stride)) * width + Math.floor((tile.x + x) / stride);
    for (let y = 0; y < tile.height; y += stride) {
      for (let x = 0; x < tile.width; x += stride) {
        const from = (y * tile.width + x) * 4;
        const to = placeOf(x, y) * 4;
        for (let channel = 0; channel < 4; channel++) {
          values[to + channel] = reference[from + channel];
          values[values.length / 2 + to + channel] = candidate[from + channel];
        }
      }
    }
    const mark = (pixels: number[], kind: number) => {
      for (const pixel of pixels)
        this.#marks[placeOf(pixel % tile.width, Math.floor(pixel / tile.width))] = kind;
    };
    mark(outlines, OUTLINE);
    mark(edges, EDGE);
    mark(mismatches, MISMATCH);
  }

  finish(): Pictures {
    const values = this.#values;
    const scale = scaleFor(values);
    const [black, white] = scale ?? [0, 1];
    const bytes = new Uint8ClampedArray(values.length);
    for (let at = 0; at < values.length; at++)
      bytes[at] = 255 * ((at & 3) === 3 ? values[at] : (values[at] - black) / (white - black));

    const [reference, shader] = [bytes.slice(0, bytes.length / 2), bytes.slice(bytes.length / 2)];
    const difference = new Uint8ClampedArray(reference.length).fill(255);
    this.#marks.forEach((kind, pixel) => {
      if (kind) difference.set(MARK_COLOURS[kind], pixel * 4);
      else difference.fill(200 + reference[pixel * 4 + 1] / 5, pixel * 4, pixel * 4 + 3);
    });
    return { ...this.#size, reference, shader, difference, scale };
  }
}

/** Colours are shown as they are. Values that would be cut off, or all look alike, are not. */
function scaleFor(values: Float32Array): Range | undefined {
  const [low, high] = measureScale(values, () => 3).fitted ?? [0, 0];
  if (low < 0 || high > 1) return low < high ? [low, high] : [Math.min(low, 0), Math.max(high, 1)];
  return low < high && high - low < LEAST_CONTRAST ? [low, high] : undefined;
}

export function describeScale([black, white]: Range): string {
  const [low, high] = formatApart([black], [white]);
  return `Both pictures are scaled: black is ${low}, and white is ${high}.`;
}
