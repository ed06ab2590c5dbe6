import { batch, signal } from '@preact/signals';
import { type Finding, findingOf } from '../../src/common/problem.ts';
import { mark, markOf, unmark } from './endless-marks.ts';

const HELD: Finding = {
  kind: 'held',
  message: 'This code did not finish when it last ran, so it was not started. Does it have an endless loop?',
};

/** `isWanted` says whether no later version has begun to load. */
type Load<T> = (isWanted: () => boolean) => Promise<T | undefined>;

/** One side of a draft as it is being typed: the last version that loaded, and why there is no newer one. */
export class SideLoader<T> {
  /** Missing while the side is blank, or has never loaded. */
  readonly loaded = signal<T>();
  readonly problem = signal<Finding>();
  /** Why the side is not run again until it is edited, or someone asks. */
  readonly held = signal<Finding>();

  readonly #load: Load<T>;
  /** The side's whole text: the newest, that of `loaded`, and that which is marked as unfinished. */
  #text?: string;
  #running = '';
  #marked = '';
  #timer?: number;
  #turn = 0;
  readonly #closed = new AbortController();

  constructor(load: Load<T>) {
    this.#load = load;
    const { signal } = this.#closed;
    addEventListener('pagehide', () => this.#mark(''), { signal });
    // The mark was another tab's, in which the code has now ended well.
    const runIfCleared = () => this.held.peek() === HELD && !markOf(this.#text as string) && this.run();
    addEventListener('storage', runIfCleared, { signal });
  }

  /** The first text loads at once, unless it is known not to end. A later one waits for a pause in the typing. */
  async take(text: string, pauseMs: number): Promise<void> {
    const last = this.#text;
    if (text === last) return;
    this.#text = text;
    clearTimeout(this.#timer);
    if (last !== undefined) this.#timer = window.setTimeout(() => this.run(), pauseMs);
    else if (markOf(text)) {
      this.held.value = HELD;
      // What was never seen to be endless is held for one visit.
      if (markOf(text) === 'begun') this.#marked = text;
    } else await this.run();
  }

  async run(): Promise<void> {
    const [turn, text] = [++this.#turn, this.#text as string];
    this.#mark(text);
    try {
      const loaded = await this.#load(() => turn === this.#turn);
      if (turn !== this.#turn) return;
      this.#running = text;
      batch(() => {
        this.loaded.value = loaded;
        this.problem.value = this.held.value = undefined;
      });
    } catch (error) {
      if (turn !== this.#turn) return;
      const finding = findingOf(error);
      if (finding.kind === 'timeout') return this.#hold(text, finding);
      this.#mark('');
      this.problem.value = finding;
    }
  }

  /** Hears how painting the loaded version ended. */
  painted(timeout?: Finding): void {
    if (this.held.peek()) return;
    if (timeout) this.#hold(this.#running, timeout);
    else if (this.#marked === this.#running) this.#mark('');
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#turn++;
    this.#closed.abort();
    this.#mark('');
  }

  #hold(text: string, finding: Finding): void {
    this.#mark('');
    mark(text, 'stopped');
    this.held.value = { ...finding, kind: 'held' };
  }

  /** A version that is typed over before it ends is not suspected of anything. */
  #mark(text: string): void {
    if (markOf(this.#marked) === 'begun') unmark(this.#marked);
    this.#marked = text;
    if (text) mark(text, 'begun');
  }
}
