// A pattern that is fainter than the tolerance would match anything as faint, a blank picture too.
import type { PaintedTile } from './edges.ts';

/** A picture is faint if no channel on either side varies by this many times the tolerance. */
const FAINT = 4;
/** The share of its contrast to which a faint picture is held. */
const SHARE = 1 / 8;
/** What a few roundings to float32 make of a value, as a share of it. */
const ROUNDING = 2 ** -20;
/** GPUs flush to zero what comes near the smallest float. */
const FLUSHED = 2 ** -120;

/** The least and the greatest value in each channel. */
class Extent {
  readonly #least = new Float64Array(4).fill(Infinity);
  readonly #most = new Float64Array(4).fill(-Infinity);

  /** Gives how far the channel now varies. */
  add(channel: number, value: number): number {
    if (value < this.#least[channel]) this.#least[channel] = value;
    if (value > this.#most[channel]) this.#most[channel] = value;
    return this.spreadOf(channel);
  }

  spreadOf(channel: number): number {
    return this.#most[channel] - this.#least[channel];
  }

  sizeOf(channel: number): number {
    return Math.max(-this.#least[channel], this.#most[channel]);
  }
}

/** How much two pictures vary, and how much their difference does. Above 1 both are shares of the value, as errors are. */
export class Contrast {
  value = 0;
  readonly #tolerance: number;
  readonly #reference = new Extent();
  readonly #candidate = new Extent();
  readonly #difference = new Extent();

  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  /** Stops looking as soon as the pictures are not faint, which is at once for most. */
  add({ reference, candidate }: PaintedTile): void {
    for (let at = 0; at < reference.length && this.isFaint; at++) {
      const channel = at & 3;
      const spread = Math.max(
        this.#reference.add(channel, reference[at]),
        this.#candidate.add(channel, candidate[at]),
      );
      this.value = Math.max(this.value, spread / this.#unitOf(channel));
      this.#difference.add(channel, reference[at] - candidate[at]);
    }
  }

  /** The finer tolerance that faint pictures call for, if they differ in their pattern. `step` is that of a reference in whole numbers. */
  fittedTolerance(step = 0): number | undefined {
    const fitted = Math.max(this.value * SHARE, step * 1.001, FLUSHED);
    const differsIn = (channel: number) =>
      this.#difference.spreadOf(channel) >
      Math.max(fitted * this.#unitOf(channel), this.#reference.sizeOf(channel) * ROUNDING);
    return fitted < this.#tolerance && [0, 1, 2, 3].some(differsIn) ? fitted : undefined;
  }

  get isFaint(): boolean {
    return this.value < FAINT * this.#tolerance;
  }

  #unitOf(channel: number): number {
    return Math.max(this.#reference.sizeOf(channel), 1);
  }
}
