// A browser copies the whole of a canvas for every frame in which any of it has changed: at 4096 a side, for 0.1 s.
// So a preview has a small canvas of its own, and tiles are gathered and drawn together.
import { type Region, toBytes } from '../../../src/core/region.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { contextOf, drawSamples, mount, resize } from './draw.ts';

/** Tiles wait a millisecond for so many pixels of the picture, which keeps that copying to a small share of the time. */
const PIXELS_PER_MS = 8192;

/** What a pane shows of a picture that is painted on the CPU. */
export class PaneCanvas {
  readonly #holder: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #resize: (size: Size) => void;
  readonly #preview = document.createElement('canvas');
  /** Of the preview's samples, until the canvas has taken its place. */
  #spacing?: number;
  #waiting?: {
    size: Size;
    tiles: [Region, ImageData][];
    pixels: number;
    timer: ReturnType<typeof setTimeout>;
  };
  #isClosed = false;

  constructor(
    holder: HTMLElement,
    canvas = document.createElement('canvas'),
    resizeCanvas = (size: Size) => resize(canvas, size),
  ) {
    this.#holder = holder;
    this.#canvas = canvas;
    this.#resize = resizeCanvas;
    this.#preview.style.transformOrigin = 'bottom left';
  }

  /** Shows samples that are spread over the whole picture, in place of all before them. */
  preview(size: Size, region: Region, values: Float32Array): void {
    const { width, height, spacing = 1 } = region;
    this.drop();
    if (this.#isClosed) return;
    if (spacing === 1) {
      this.add(size, region, toBytes(values, region));
      return;
    }
    drawSamples(this.#preview, region, values);
    // Its last samples may reach past the picture's edge.
    this.#preview.style.scale = `${(width * spacing) / size.width} ${(height * spacing) / size.height}`;
    this.#spacing = spacing;
    mount(this.#holder, this.#preview);
  }

  /** A tile's bytes, from its top row. They are shown soon, and at once if they complete the picture. */
  add(size: Size, tile: Region, bytes: Uint8ClampedArray<ArrayBuffer>): void {
    if (this.#isClosed) return;
    if (this.#waiting?.size !== size) this.drop();
    const area = size.width * size.height;
    this.#waiting ??= {
      size,
      tiles: [],
      pixels: 0,
      timer: setTimeout(() => this.flush(), area / PIXELS_PER_MS),
    };
    this.#waiting.tiles.push([tile, new ImageData(bytes, tile.width)]);
    this.#waiting.pixels += tile.width * tile.height;
    if (this.#waiting.pixels === area) this.flush();
  }

  /** Shows the tiles that wait. */
  flush(): void {
    if (!this.#waiting) return;
    const { size, tiles, pixels } = this.#waiting;
    this.drop();
    this.#resize(size);
    const context = contextOf(this.#canvas);
    // The browser need not keep what is wholly cleared.
    const isWhole = pixels === size.width * size.height;
    if (isWhole || this.#spacing) context.clearRect(0, 0, size.width, size.height);
    if (this.#spacing && !isWhole) {
      const [width, height] = [this.#preview.width * this.#spacing, this.#preview.height * this.#spacing];
      // Smoothing a large canvas would take longer than painting its preview did.
      context.imageSmoothingEnabled = size.width * size.height <= 1024 * 1024;
      context.drawImage(this.#preview, 0, size.height - height, width, height);
    }
    for (const [{ x, y, height }, image] of tiles) context.putImageData(image, x, size.height - y - height);
    this.#spacing = undefined;
    mount(this.#holder, this.#canvas);
  }

  /** Forgets the tiles that wait. */
  drop(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
  }

  /** Its canvas may be shared, so nothing more is drawn. */
  close(): void {
    this.drop();
    this.#isClosed = true;
  }
}
