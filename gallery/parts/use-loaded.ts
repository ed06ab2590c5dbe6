import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../src/problem.ts';

let pending = 0;

/** Whether the page is waiting for anything that it has asked for. */
export const isLoading = (): boolean => pending > 0;

/** Loads something whenever `keys` change. The last value stays until there is a newer one. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): { value?: T; error?: string } {
  const [loaded, setLoaded] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    pending++;
    load()
      .finally(() => pending--)
      .then(
        (value) => isWanted && setLoaded({ value }),
        (error) => isWanted && setLoaded(({ value }) => ({ value, error: messageOf(error) })),
      );
    return () => {
      isWanted = false;
    };
  }, keys);
  return loaded;
}
