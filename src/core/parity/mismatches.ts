import type { Size } from '../state/state.ts';
import type { PaintedTile } from './edges.ts';
import { errorOf } from './scan.ts';

/** Which pixels of a picture mismatch, at one bit each. */
export class Mismatches {
  readonly size: Size;
  /** For red, green, blue and alpha: whether any of them is over tolerance in it. */
  readonly channels = [false, false, false, false];
  /** The tile with the worst pixel, kept so that explaining it need not paint it again. */
  worstTile?: PaintedTile;
  readonly #bits: Uint8Array;

  constructor({ width, height }: Size) {
    this.size = { width, height };
    this.#bits = new Uint8Array(Math.ceil((width * height) / 8));
  }

  /** The pixels are indices into the tile. */
  add({ tile, reference, candidate }: PaintedTile, pixels: readonly number[], tolerance: number): void {
    for (const pixel of pixels) {
      const at = (tile.y + Math.floor(pixel / tile.width)) * this.size.width + tile.x + (pixel % tile.width);
      this.#bits[at >> 3] |= 1 << (at & 7);
      for (let i = pixel * 4; i < pixel * 4 + 4; i++)
        this.channels[i & 3] ||= !(errorOf(reference[i], candidate[i]) <= tolerance);
    }
  }

  /** Row by row, from the bottom left. */
  visit(see: (x: number, y: number) => void, rows = [0, this.size.height]): void {
    const { width } = this.size;
    for (let y = rows[0]; y < rows[1]; y++)
      for (let x = 0, at = y * width; x < width; x++, at++)
        if ((this.#bits[at >> 3] >> (at & 7)) & 1) see(x, y);
  }
}
