import { serial } from '../../src/common/serial.ts';

/** Gives a function that runs one task at a time. Of those that wait, only the newest runs, and the others give `undefined`. */
export function newestOnly(): <T>(task: () => Promise<T>) => Promise<T | undefined> {
  const inTurn = serial();
  let newest: unknown;
  return (task) => {
    newest = task;
    return inTurn(() => (newest === task ? task() : undefined));
  };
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
