import type { Entry } from '../../src/tools/catalogue/catalogue.ts';

const MOST_TAGS = 12;

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The entries that have the tag, and every word of the search somewhere in their text. */
export function filterEntries(entries: readonly Entry[], search: string, tag?: string): Entry[] {
  const words = fold(search).split(/\s+/);
  return entries.filter(({ id, title, summary, tags, lesson }) => {
    const text = fold([id, title, summary, ...tags, lesson?.idea].join(' '));
    return (tag === undefined || tags.includes(tag)) && words.every((word) => text.includes(word));
  });
}

/** The most used tags, which fill about one row. The search finds the others. */
export function tagsOf(entries: readonly Entry[]): string[] {
  const used = entries.flatMap(({ tags }) => tags);
  const count = (tag: string) => used.filter((other) => other === tag).length;
  return [...new Set(used)].sort((a, b) => count(b) - count(a) || a.localeCompare(b)).slice(0, MOST_TAGS);
}
