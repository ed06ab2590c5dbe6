// Code is marked in the store before it first runs, and cleared once it has ended well.
// So a mark outlives an endless loop, even one that took the tab with it.
import crc32 from 'crc-32';
import { tryStore } from '../drafts/entries.ts';

const nameOf = (text: string): string => `diptych:unfinished:${crc32.str(text)}`;

export const isMarked = (text: string): boolean => tryStore((store) => nameOf(text) in store) ?? false;

export const mark = (text: string): void => tryStore((store) => store.setItem(nameOf(text), ''));

export const unmark = (text: string): void => tryStore((store) => store.removeItem(nameOf(text)));
