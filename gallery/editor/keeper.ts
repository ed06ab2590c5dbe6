import { batch, type Signal, signal, untracked } from '@preact/signals';
import { type Draft, sameCode } from '../../src/draft/draft.ts';
import { revision } from '../drafts/entries.ts';
import { keepCopy, newKey, readStored, saveDraft } from '../drafts/store.ts';

/** Keeps an open draft and its entry in the store in step, both ways. */
export class Keeper {
  readonly draft: Signal<Draft>;
  /** A fork or a link has none until it is first edited, and then gets a new one. */
  readonly key: Signal<string | undefined>;
  readonly close: () => void;
  /** The code that the store held when this tab last looked. */
  #seen?: Draft['code'];
  /** Another tab typed last. What follows from its typing is for that tab to save. */
  #isFollowing = false;

  /** `fixed` is the code that comes from `start`, whatever is stored. */
  constructor(start: Draft, key?: string, fixed: Partial<Draft['code']> = {}) {
    this.draft = signal(start);
    this.key = signal(key);
    this.close = revision.subscribe(() => {
      const stored = this.#stored()?.draft;
      if (!stored || (this.#seen && sameCode(stored.code, this.#seen))) return;
      this.#isFollowing = this.#seen !== undefined;
      this.#seen = stored.code;
      this.draft.value = { ...stored, code: { ...stored.code, ...fixed } };
    });
  }

  /** A change that is someone's work, and is always kept. */
  edit(change: Partial<Draft>): void {
    this.#isFollowing = false;
    batch(() => {
      this.draft.value = { ...this.draft.peek(), ...change };
      this.key.value ??= newKey();
      this.#save();
    });
  }

  /** A change of settings, which alone makes no draft of a sketch that was only opened. */
  note(change: Partial<Draft>): void {
    const draft = this.draft.peek();
    if (Object.entries(change).every(([name, value]) => draft[name as keyof Draft] === value)) return;
    this.draft.value = { ...draft, ...change };
    const isEcho = this.#isFollowing && 'title' in change;
    if (!isEcho && this.#stored()?.draft) untracked(() => this.#save());
  }

  #stored() {
    const key = this.key.peek();
    return key === undefined ? undefined : readStored(key);
  }

  #save(): void {
    const [key, draft, stored] = [this.key.peek() as string, this.draft.peek(), this.#stored()];
    const isKnown = stored?.draft && this.#seen && sameCode(stored.draft.code, this.#seen);
    this.#seen = draft.code;
    batch(() => {
      // A tab that was asleep has missed what another wrote. Both versions are kept.
      if (stored && !isKnown) keepCopy(key);
      saveDraft(key, draft);
    });
  }
}
