import { serial } from '../../src/common/serial.ts';

/** Keeps measurements apart from each other and from all other painting. Painting never waits; measuring does. */
export class Scheduler {
  readonly #working = new Set<Promise<unknown>>();
  #measuring?: AbortController;
  readonly #inTurn = serial();

  /** Runs work at once, and interrupts any measurement. */
  busy<T>(work: () => Promise<T>): Promise<T> {
    this.#measuring?.abort();
    const result = work();
    const ended: Promise<unknown> = result.catch(() => {}).then(() => this.#working.delete(ended));
    this.#working.add(ended);
    return result;
  }

  /** Measures once all is quiet, and starts again for as long as it is interrupted. */
  alone<T>(measure: (signal: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T> {
    return this.#inTurn(async () => {
      for (;;) {
        while (this.#working.size > 0 && !signal.aborted) await Promise.race(this.#working);
        signal.throwIfAborted();
        this.#measuring = new AbortController();
        const stop = AbortSignal.any([signal, this.#measuring.signal]);
        try {
          const value = await measure(stop);
          if (!stop.aborted) return value;
        } catch (error) {
          if (!stop.aborted) throw error;
        }
      }
    });
  }
}
