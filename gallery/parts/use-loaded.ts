import { useEffect, useState } from 'preact/hooks';
import { messageOf, Problem } from '../../src/common/problem.ts';

let pending = 0;

/** Whether the page is waiting for anything that it has asked for. */
export const isLoading = (): boolean => pending > 0;

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** The error is not in what was asked for, so another try may do. */
  canRetry?: boolean;
}

/** Loads something whenever `keys` change. The last value stays until there is a newer one. */
export function useLoaded<T>(load: (() => Promise<T>) | false, keys: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    if (!load) return;
    let isWanted = true;
    pending++;
    const fail = (error: unknown) =>
      setLoaded(({ value }) => ({ value, error: messageOf(error), canRetry: !(error instanceof Problem) }));
    load()
      .then((value) => isWanted && setLoaded({ value }))
      .catch((error) => isWanted && fail(error))
      .finally(() => pending--);
    return () => {
      isWanted = false;
    };
  }, keys);
  return loaded;
}
