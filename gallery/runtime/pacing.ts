import { serial } from '../../src/common/serial.ts';

/** Runs one task at a time. Of the tasks that arrive meanwhile, only the newest is kept. */
export class Lane {
  readonly #inTurn = serial();
  #newest?: unknown;

  /** Gives `undefined` if a newer task took this one's place. */
  run<T>(task: () => Promise<T>): Promise<T | undefined> {
    this.#newest = task;
    return this.#inTurn(() => (this.#newest === task ? task() : undefined));
  }
}

/** Aborts some time after `signal` does. Short work then still ends, so that a dragged slider shows something. */
export function withGrace(signal: AbortSignal, ms: number): AbortSignal {
  const late = new AbortController();
  const abortLater = () => setTimeout(() => late.abort(), ms);
  if (signal.aborted) abortLater();
  else signal.addEventListener('abort', abortLater, { once: true });
  return late.signal;
}

export const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export const isAbort = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';
