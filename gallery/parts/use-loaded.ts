import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../src/problem.ts';

/** Loads something whenever `keys` change. The last value stays until there is a newer one. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): { value?: T; error?: string } {
  const [loaded, setLoaded] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      (error) => isWanted && setLoaded(({ value }) => ({ value, error: messageOf(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, keys);
  return loaded;
}
