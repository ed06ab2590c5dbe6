// A picture must not depend on how long a file took. So loads end in the order in which they began, and frames wait for them.
import { wrap } from './p5.ts';

const nothing = () => {};
const { port1, port2 } = new MessageChannel();
const pausing: (() => void)[] = [];
port1.onmessage = () => pausing.shift()?.();

/** Lets all that follows from a settled promise run first. */
export function pause(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => pausing.push(resolve));
}

let last: Promise<unknown> = Promise.resolve();
let pending = 0;

/** `work` must not itself wait for a later load. */
export function inTurn<T>(work: Promise<T>): Promise<T> {
  pending++;
  work.catch(nothing);
  const turn = last.then(() => work);
  last = turn.then(pause, pause).then(() => pending--);
  // A copy, so that a failure which the sketch does not handle is still reported as unhandled.
  return turn.then();
}

export const isLoading = (): boolean => pending > 0;

export async function loaded(): Promise<void> {
  while (isLoading()) await last;
}

export function standInForReading(): void {
  const readers = ['arrayBuffer', 'blob', 'bytes', 'json', 'text', 'load', 'convertToBlob'];
  for (const { prototype } of [Response, Blob, FontFace, OffscreenCanvas])
    for (const name of readers.filter((each) => each in prototype))
      wrap(
        prototype,
        name,
        (own) =>
          function (...args) {
            return inTurn(own.apply(this, args));
          },
      );
}
