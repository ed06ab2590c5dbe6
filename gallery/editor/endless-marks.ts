// Code is marked in the store before it first runs, and cleared once it has ended well, or the page is left in good order.
// So a mark outlives an endless loop, even one that took the tab with it.
import crc32 from 'crc-32';
import { tryStore } from '../storage/entries.ts';

/** `begun` may be another tab's, or be left from a crash. `stopped` code was seen not to end. */
type Mark = 'begun' | 'stopped';

const nameOf = (text: string): string => `diptych:unfinished:${crc32.str(text)}`;

export function markOf(text: string): Mark | undefined {
  const stored = tryStore((store) => store.getItem(nameOf(text))) ?? undefined;
  return stored === undefined || stored === 'stopped' ? stored : 'begun';
}

export const mark = (text: string, as: Mark): void => tryStore((store) => store.setItem(nameOf(text), as));

export const unmark = (text: string): void => tryStore((store) => store.removeItem(nameOf(text)));
