// Work on a long series of pieces, several at a time, with only a few of them in memory.

/**
 * Gives each piece's result in order, with up to `most` begun and not yet given. A failure is thrown when its turn comes.
 * The signal that `start` gets aborts as soon as no more is wanted.
 */
export async function* ahead<Piece, Result>(
  pieces: Iterable<Piece>,
  most: number,
  start: (piece: Piece, signal: AbortSignal) => Promise<Result>,
  signal?: AbortSignal,
): AsyncGenerator<Result> {
  const ended = new AbortController();
  const stop = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  const begun: Promise<Result>[] = [];
  try {
    for (const piece of pieces) {
      stop.throwIfAborted();
      const result = start(piece, stop);
      result.catch(() => {});
      if (begun.push(result) >= most) yield begun.shift() as Promise<Result>;
    }
    while (begun.length > 0) yield begun.shift() as Promise<Result>;
  } finally {
    ended.abort();
  }
}

/**
 * Gives a function that runs up to `most` tasks at a time. One that waits for a task that fails is never run.
 * The first runs alone, since it does what all need, such as compiling, and meets most faults.
 */
export function staggered(most: number): <T>(task: () => Promise<T>) => Promise<T> {
  const latest: Promise<unknown>[] = [];
  return (task) => {
    const before = latest.length < most ? latest[0] : latest.shift();
    const result = before ? before.then(task) : task();
    latest.push(result);
    return result;
  };
}
