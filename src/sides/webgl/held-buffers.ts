import { cellsIn } from '../../core/buffers.ts';
import type { Table } from '../../core/sketch/define.ts';
import { MOST_BUFFERS } from '../../core/sketch/info.ts';
import type { Size } from '../../core/state/state.ts';
import { type HeldBuffer, MissingBuffer } from '../shader/device.ts';
import type { p5 } from './p5.ts';

/** A framebuffer, or a table where the GPU cannot draw floats. */
export type Stored = p5.Framebuffer | Table;

/** Enough for a whole turn, so that playing makes no new ones, unless they hold over 128 MB. */
const SPARE_FRAMEBUFFERS = MOST_BUFFERS + 1;
const SPARE_CELLS = 2 ** 23;

export const textureIn = (framebuffer: p5.Framebuffer) =>
  (framebuffer as unknown as { colorTexture: WebGLTexture }).colorTexture;

/** The buffers on a surface, by name, and the framebuffers that they have left behind. */
export class HeldBuffers {
  /** What has mipmaps of the numbers that it holds now. */
  readonly mipmapped = new WeakSet<WebGLTexture>();
  readonly #create: (size: Size) => p5.Framebuffer;
  readonly #held = new Map<number, Stored>();
  readonly #spare: p5.Framebuffer[] = [];

  constructor(create: (size: Size) => p5.Framebuffer) {
    this.#create = create;
  }

  get({ held }: HeldBuffer): Stored {
    const stored = this.#held.get(held);
    if (!stored) throw new MissingBuffer('The GPU no longer has the buffer.');
    return stored;
  }

  /** What the name stood for until now becomes spare. */
  set(buffer: HeldBuffer, stored: Stored): void {
    this.drop(buffer);
    this.#held.set(buffer.held, stored);
    if (!('data' in stored)) this.mipmapped.delete(textureIn(stored));
  }

  drop({ held }: HeldBuffer): void {
    const stored = this.#held.get(held);
    this.#held.delete(held);
    if (stored && !('data' in stored)) this.putBack(stored);
  }

  /** A framebuffer to draw on. It may still hold old numbers. */
  take(size: Size): p5.Framebuffer {
    const index = this.#spare.findIndex(
      ({ width, height }) => width === size.width && height === size.height,
    );
    return index < 0 ? this.#create(size) : this.#spare.splice(index, 1)[0];
  }

  putBack(framebuffer: p5.Framebuffer): void {
    const spare = this.#spare;
    spare.push(framebuffer);
    while (spare.length > SPARE_FRAMEBUFFERS || (spare.length > 1 && cellsIn(spare) > SPARE_CELLS))
      spare.shift()?.remove();
  }
}
