import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../src/common/problem.ts';
import { isAbort } from './pacing.ts';
import { runtime } from './runtime.ts';

export interface Answer<T> {
  value?: T;
  problem?: string;
  /** An earlier answer is kept, so that the page holds its shape, but must not pass for this one's. */
  isCurrent: boolean;
}

/** Works something out with the engine, once for each `keys`. It stops when they change, or there is no `work`. */
export function useAnswer<T>(
  work: ((signal: AbortSignal) => Promise<T>) | false | undefined,
  keys: unknown[],
): Answer<T> {
  const [last, setLast] = useState<{ keys?: unknown[]; value?: T; problem?: string }>({});
  const isCurrent = last.keys?.every((key, index) => key === keys[index]) ?? false;
  useEffect(() => {
    if (!work || isCurrent) return;
    const stop = new AbortController();
    const { signal } = stop;
    runtime.scheduler
      .busy(() => work(signal))
      .then(
        (value) => signal.aborted || setLast({ keys, value }),
        (error) => signal.aborted || isAbort(error) || setLast({ keys, problem: messageOf(error) }),
      );
    return () => stop.abort();
  }, [!work, ...keys]);
  return { value: last.value, problem: last.problem, isCurrent };
}
