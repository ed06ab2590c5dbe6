import { batch, computed, type Signal, signal } from '@preact/signals';
import { formatLink, parseLink } from '../../../src/sketch/link.ts';
import type { Point, Value } from '../../../src/sketch/params.ts';
import { type Draw, randomValue, randomValues } from '../../../src/sketch/random-state.ts';
import { defaultState, SEED, type State, withPreset } from '../../../src/sketch/state.ts';
import type { Twins } from '../../../src/sketch/twins.ts';
import { stepsOf } from './steps.ts';
import { confine, VIEW_PARAMS, type View } from './view.ts';

const LONGEST_UNDO = 200;

/** What a person has chosen on a sketch's page: the state, the view of it, and the way back. */
export class Settings {
  readonly twins: Signal<Twins>;
  /** Follows a slider while it is dragged. */
  readonly state: Signal<State>;
  /** The state as it last came to rest. Undo and the browser's history move between these. */
  readonly committed: Signal<State>;
  readonly view = signal(defaultState({ params: VIEW_PARAMS }).values as View);
  /** Something to tell the person, such as what in a link could not be used. */
  readonly notice = signal<{ title: string; lines: string[] } | undefined>(undefined);
  /** Earlier states as links, which outlast a change to the sketch's parameters. */
  readonly #earlier = signal<readonly string[]>([]);

  readonly canUndo = computed(() => this.#earlier.value.length > 0);
  readonly query = computed(() => this.#format(this.committed.value, this.view.value));
  readonly camera = computed(() => confine(this.view.value, this.state.value));
  readonly pixel = computed((): Point | undefined => {
    const [x, y] = this.view.value.pixel.map(Math.floor);
    const { width, height } = this.state.value;
    return x >= 0 && y >= 0 && x < width && y < height ? [x, y] : undefined;
  });
  /** The preset that the parameters are at, if any. */
  readonly preset = computed(() => {
    const [{ info }, state] = [this.twins.value, this.state.value];
    const now = this.#format(state);
    return Object.keys(info.presets).find((name) => this.#format(withPreset(info, state, name)) === now);
  });

  constructor(twins: Twins, query = '') {
    this.twins = signal(twins);
    this.state = signal(defaultState(twins.info));
    this.committed = signal(this.state.peek());
    this.open(query);
  }

  /** Goes to a link's state and view. */
  open(query: string): void {
    const { state, view, ignored } = parseLink(this.twins.value.info, VIEW_PARAMS, query);
    batch(() => {
      this.state.value = this.committed.value = state;
      this.view.value = view as View;
      this.notice.value =
        ignored.length > 0 ? { title: 'Some settings were ignored', lines: ignored } : undefined;
    });
  }

  /** Takes a new version of the sketch. What was changed is kept, and the rest follows the new defaults. */
  reload(twins: Twins): void {
    if (twins === this.twins.value) return;
    const query = this.#format(this.state.value, this.view.value);
    batch(() => {
      this.twins.value = twins;
      this.open(query);
    });
  }

  /** Changes the state in passing, as a drag does. */
  adjust(change: Partial<State>): void {
    const state = { ...this.state.value, ...change };
    if (this.#format(state) !== this.#format(this.state.value)) this.state.value = state;
  }

  adjustValue(name: string, value: Value): void {
    this.adjust({ values: { ...this.state.value.values, [name]: value } });
  }

  commit(): void {
    const last = this.#format(this.committed.value);
    if (last === this.#format(this.state.value)) return;
    batch(() => {
      this.#earlier.value = [...this.#earlier.value, last].slice(-LONGEST_UNDO);
      this.committed.value = this.state.value;
    });
  }

  change(change: Partial<State>): void {
    this.adjust(change);
    this.commit();
  }

  look(change: Partial<View>): void {
    this.view.value = { ...this.view.value, ...change };
  }

  undo(): void {
    const last = this.#earlier.value.at(-1);
    if (last === undefined) return;
    batch(() => {
      this.#earlier.value = this.#earlier.value.slice(0, -1);
      this.state.value = this.committed.value = parseLink(this.twins.value.info, {}, last).state;
    });
  }

  choosePreset(name: string): void {
    this.change(withPreset(this.twins.value.info, this.state.value, name));
  }

  /** The size stays: it suits the screen, not the sketch. */
  reset(): void {
    const { width, height } = this.state.value;
    this.change({ ...defaultState(this.twins.value.info), stage: undefined, width, height });
  }

  /** The step count stays, since it is a place in the story, as time is. */
  randomise(draw: Draw = Math.random): void {
    const { info } = this.twins.value;
    const kept = stepsOf(info) && { steps: this.state.value.values.steps };
    const values = { ...randomValues(info.params, draw), ...kept };
    this.change({ values, seed: randomValue(SEED, draw, 0) as number });
  }

  #format(state: State, view: Partial<View> = {}): string {
    return formatLink(this.twins.value.info, VIEW_PARAMS, { state, view });
  }
}
