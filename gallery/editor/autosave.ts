import { batch, type Signal, signal, untracked } from '@preact/signals';
import { type Draft, sameCode, type TwinId } from '../../src/tools/drafts/draft.ts';
import { type Patch, patched } from '../sketch/model/patch.ts';
import { revision } from '../storage/entries.ts';
import { keepCopy, newKey, readStored, saveDraft, textOf } from '../storage/store.ts';

/** Keeps an open draft and its entry in the store in step. A change is made to what is stored now, so it undoes no other tab's. */
export class Autosave {
  readonly draft: Signal<Draft>;
  /** A fork or a link has none until it is first edited, and then gets a new one. */
  readonly key: Signal<string | undefined>;
  readonly place = signal<'nowhere' | 'stored' | 'deleted'>('nowhere');
  readonly close: () => void;
  /** The code that last came from another tab. */
  fromOtherTab?: Draft['code'];

  readonly #fixed: Partial<Draft['code']>;
  /** The entry when this tab last looked. */
  #seen?: string;

  /** `fixed` is the code that comes from `start`, whatever is stored. */
  constructor(start: Draft, key?: string, fixed: Partial<Draft['code']> = {}) {
    this.draft = signal(start);
    this.key = signal(key);
    this.#fixed = fixed;
    this.close = revision.subscribe(() => this.#catchUp());
    // What was stored when the draft opened came from no other tab.
    this.fromOtherTab = undefined;
  }

  /** Typing makes a draft of a sketch that was only opened. */
  edit(change: Partial<Draft['code']>): void {
    batch(() => {
      const known = this.draft.peek().code;
      const key = this.key.peek() ?? newKey();
      this.key.value = key;
      this.#catchUp();
      const { code } = this.draft.peek();
      // A tab that was asleep has missed what another typed. Both versions are kept.
      if (!sameCode(code, known, Object.keys(change))) keepCopy(key);
      this.#save({ code: { ...code, ...change } });
    });
  }

  set(patch: Patch): void {
    this.#choose(({ query }) => ({ query: patched(query, patch) }));
  }

  workAlone(alone: TwinId | undefined): void {
    this.#choose(() => ({ alone }));
  }

  /** A title follows from the code, so the tab that typed it saves it. */
  setTitle(title: string): void {
    this.#catchUp();
    const draft = this.draft.peek();
    if (title === draft.title) return;
    const isEcho = this.fromOtherTab && sameCode(this.fromOtherTab, draft.code);
    if (this.place.peek() === 'stored' && !isEcho) this.#save({ title });
    else this.draft.value = { ...draft, title };
  }

  #choose(change: (draft: Draft) => Partial<Draft>): void {
    batch(() => {
      this.#catchUp();
      const changed = change(this.draft.peek());
      if (this.key.peek() === undefined) this.draft.value = { ...this.draft.peek(), ...changed };
      else this.#save(changed);
    });
  }

  #catchUp(): void {
    const key = this.key.peek();
    if (key === undefined || textOf(key) === this.#seen) return;
    const stored = readStored(key);
    this.#seen = textOf(key);
    batch(() => {
      this.place.value = stored?.draft ? 'stored' : stored ? 'nowhere' : 'deleted';
      if (!stored?.draft) return;
      const code = { ...stored.draft.code, ...this.#fixed };
      if (!sameCode(code, this.draft.peek().code)) this.fromOtherTab = code;
      this.draft.value = { ...stored.draft, code };
    });
  }

  #save(change: Partial<Draft>): void {
    const key = this.key.peek() as string;
    batch(() => {
      // What is there cannot be read, and may be a later release's.
      if (this.place.peek() === 'nowhere') keepCopy(key);
      this.draft.value = { ...this.draft.peek(), ...change };
      this.place.value = 'stored';
      untracked(() => saveDraft(key, this.draft.peek()));
      this.#seen = textOf(key);
    });
  }
}
