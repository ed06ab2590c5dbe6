// The little of the store that every page loads.
import { signal } from '@preact/signals';

/** A browser that blocks the store throws at its very name. */
export function tryStore<T>(use: (store: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const DRAFT = 'diptych:draft:';

/** Changes whenever the store does, in any tab. */
export const revision = signal(0);

export const storedKeys = (): string[] =>
  (tryStore(Object.keys) ?? [])
    .filter((name) => name.startsWith(DRAFT))
    .map((name) => name.slice(DRAFT.length));

addEventListener('storage', ({ key }) => {
  if (key === null || key.startsWith('diptych:')) revision.value++;
});
