import type { Table } from '../../core/sketch/define.ts';
import type { Size } from '../../core/state/state.ts';
import { type HeldGrid, MissingGrid } from '../shader/device.ts';
import type { p5 } from './p5.ts';

/** A framebuffer, or a table where the GPU cannot draw floats. */
export type Stored = p5.Framebuffer | Table;

/** Two, since a run draws back and forth between two. */
const SPARE_FRAMEBUFFERS = 2;

/** The grids on a surface, by name, and the framebuffers that they have left behind. */
export class HeldGrids {
  readonly #create: (size: Size) => p5.Framebuffer;
  readonly #held = new Map<number, Stored>();
  readonly #spare: p5.Framebuffer[] = [];

  constructor(create: (size: Size) => p5.Framebuffer) {
    this.#create = create;
  }

  get({ held }: HeldGrid): Stored {
    const stored = this.#held.get(held);
    if (!stored) throw new MissingGrid('The GPU no longer has the grid.');
    return stored;
  }

  /** What the name stood for until now becomes spare. */
  set(grid: HeldGrid, stored: Stored): void {
    this.drop(grid);
    this.#held.set(grid.held, stored);
  }

  drop({ held }: HeldGrid): void {
    const stored = this.#held.get(held);
    this.#held.delete(held);
    if (stored && !('data' in stored)) this.putBack(stored);
  }

  /** A framebuffer to draw on. It may still hold an old grid. */
  take(size: Size): p5.Framebuffer {
    const index = this.#spare.findIndex(
      ({ width, height }) => width === size.width && height === size.height,
    );
    return index < 0 ? this.#create(size) : this.#spare.splice(index, 1)[0];
  }

  putBack(framebuffer: p5.Framebuffer): void {
    if (this.#spare.push(framebuffer) > SPARE_FRAMEBUFFERS) this.#spare.shift()?.remove();
  }
}
