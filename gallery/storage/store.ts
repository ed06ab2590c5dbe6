// Drafts live in localStorage, one entry each. It writes at once, so a keystroke is kept before the next arrives.
import { batch, signal } from '@preact/signals';
import { Problem } from '../../src/common/problem.ts';
import { type Draft, readDraft, withVersion } from '../../src/tools/drafts/draft.ts';
import type { Filed } from '../../src/tools/drafts/file.ts';
import { DRAFT, revision, storedKeys, tryStore } from './entries.ts';
import { withContents, withNames } from './file-names.ts';

const PICTURE = 'diptych:picture:';

export interface StoredDraft {
  key: string;
  savedAt: number;
  /** Missing if it cannot be read. */
  draft?: Draft;
  problem?: string;
}

/** Why drafts are not being kept. */
export const storeProblem = signal<string>();
/** What the store refused. It lasts as long as this tab does. */
const unsaved = new Map<string, string>();

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

export const newKey = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** A draft under a key with a slash belongs to another page, such as an exercise's, and is not listed. */
const isListed = (key: string): boolean => !key.includes('/');

export const textOf = (key: string) =>
  unsaved.get(key) ?? tryStore((store) => store.getItem(DRAFT + key)) ?? undefined;

export function readStored(key: string): StoredDraft | undefined {
  const text = textOf(key);
  if (text === undefined) return undefined;
  try {
    const content = JSON.parse(text);
    return { key, savedAt: Number(content?.savedAt) || 0, draft: withContents(readDraft(content, 'draft')) };
  } catch (error) {
    const problem = error instanceof Problem ? error.message : 'This draft is damaged.';
    return { key, savedAt: 0, problem };
  }
}

/** Whether any draft has these letters in it, even one that cannot be read. */
export const isMentioned = (word: string): boolean =>
  [...storedKeys(), ...unsaved.keys()].some((key) => textOf(key)?.includes(word));

/** The last saved first. */
export function listDrafts(): StoredDraft[] {
  revision.value;
  const keys = new Set([...storedKeys(), ...unsaved.keys()]);
  return [...keys]
    .filter(isListed)
    .flatMap((key) => readStored(key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function saveDraft(key: string, draft: Draft, savedAt = Date.now()): void {
  write(key, JSON.stringify({ ...withVersion({ ...withNames(draft), pictures: undefined }), savedAt }));
}

/** A listed draft as it is taken out of the store, with its date and its picture. */
export const filedOf = ({ key, draft, savedAt }: StoredDraft): Filed | undefined =>
  draft && { draft, savedAt, picture: pictureOf(key) };

export function putBack(key: string, { draft, savedAt, picture }: Filed): void {
  batch(() => {
    saveDraft(key, draft, savedAt);
    if (picture) savePicture(key, picture);
  });
}

/** Keeps whatever is under a key, readable or not, as another draft. */
export function keepCopy(key: string): void {
  const text = textOf(key);
  if (text !== undefined) write(newKey(), text);
}

export function write(key: string, text: string): void {
  unsaved.set(key, text);
  flush();
}

function flush(): void {
  let problem: string | undefined;
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(DRAFT + key, text);
      unsaved.delete(key);
    } catch (error) {
      problem =
        (error as Error).name === 'QuotaExceededError'
          ? "This browser's store is full. Export your work, or delete some drafts."
          : 'This browser blocks the store that drafts are kept in. Export your work before you close this tab.';
    }
  }
  storeProblem.value = problem;
  revision.value++;
}

export function deleteDraft(key: string): void {
  unsaved.delete(key);
  for (const prefix of [DRAFT, PICTURE]) tryStore((store) => store.removeItem(prefix + key));
  flush();
}

export const pictureOf = (key: string) => tryStore((store) => store.getItem(PICTURE + key)) ?? undefined;

/** A picture is only a convenience, so it may fail without a word. */
export function savePicture(key: string, url: string): void {
  if (isListed(key) && textOf(key) !== undefined) tryStore((store) => store.setItem(PICTURE + key, url));
}
