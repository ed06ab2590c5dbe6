import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Point, picturesIn, type Value } from '../../../src/core/sketch/params.ts';
import { formatValue } from '../../../src/core/sketch/values.ts';
import { allChoices, changedChoices } from '../../../src/core/state/choices.ts';
import { formatLink, type Ignored, parseLink, queryOf } from '../../../src/core/state/query.ts';
import { type Draw, randomValue, randomValues, withinReach } from '../../../src/core/state/random-state.ts';
import {
  defaultState,
  frameOf,
  SEED,
  SETTINGS,
  type State,
  withPreset,
} from '../../../src/core/state/state.ts';
import { VIEW_PARAMS } from '../../../src/core/state/view.ts';
import type { Sketch } from '../../common/catalogue.ts';
import { type Patch, patchBetween, patched } from './patch.ts';
import { stepsOf } from './steps.ts';
import { centredOn, confine, deepestZoom, type View } from './view.ts';

const LONGEST_UNDO = 200;

/**
 * What a person has chosen on a sketch's page, and the way back. It is kept as text, which only they change.
 * The state and the view are what the sketch's present version makes of that text.
 */
export class Settings {
  /** Hears each change that the person makes. */
  onChange?: (patch: Patch) => void;

  readonly sketch: Signal<Sketch>;
  /** Follows a slider while it is dragged. */
  readonly state: Signal<State>;
  /** The state as it last came to rest. Undo and the browser's history move between these. */
  readonly committed: Signal<State>;
  readonly view = signal(defaultState({ params: VIEW_PARAMS }).values as View);
  /** What was chosen, and this version of the sketch cannot use. A later one may. */
  readonly ignored = signal<readonly Ignored[]>([]);
  /** Something to tell the person, such as what in a link could not be used. */
  readonly notice = signal<{ title: string; lines: string[] }>();
  /** A link's query. */
  #chosen = '';
  /** Each takes one change back. */
  readonly #earlier = signal<readonly Patch[]>([]);

  readonly canUndo = computed(() => this.#earlier.value.length > 0);
  readonly query = computed(() => this.#format(this.committed.value, this.view.value));
  readonly camera = computed(() => confine(this.view.value, this.state.value));
  readonly pixel = computed((): Point | undefined => {
    const [x, y] = this.view.value.pixel.map(Math.floor);
    const { width, height } = this.state.value;
    return x >= 0 && y >= 0 && x < width && y < height ? [x, y] : undefined;
  });
  /** The sketch's stages in order, and then its picture. */
  readonly stages = computed((): { stage?: string; about?: string }[] => {
    const { stages, summary } = this.sketch.value.info;
    return [...Object.entries(stages).map(([stage, { about }]) => ({ stage, about })), { about: summary }];
  });
  /** The preset that the parameters are at, if any. */
  readonly preset = computed(() => {
    const [{ info }, state] = [this.sketch.value, this.state.value];
    const now = this.#format(state);
    return Object.keys(info.presets).find((name) => this.#format(withPreset(info, state, name)) === now);
  });

  constructor(sketch: Sketch, query = '') {
    this.sketch = signal(sketch);
    this.state = signal(defaultState(sketch.info));
    this.committed = signal(this.state.peek());
    this.open(query);
  }

  /** By their parameters. Each is in this browser alone, unless it is the sample. */
  get chosenPictures(): Record<string, string> {
    const { info } = this.sketch.value;
    return picturesIn(info.params, changedChoices(info, this.state.value).set);
  }

  /** Goes to a link's state and view. */
  open(query: string): void {
    batch(() => {
      this.#choose(patchBetween(this.#chosen, query), query);
      const lines = this.ignored.value.map(({ why }) => why);
      this.notice.value = lines.length > 0 ? { title: 'Some settings were ignored', lines } : undefined;
    });
  }

  /** Takes a new version of the sketch, or choices that were made elsewhere. A drag that is under way goes on. */
  reload(sketch: Sketch, chosen = this.#chosen): void {
    if (sketch === this.sketch.value && chosen === this.#chosen) return;
    const passing = this.#uncommitted();
    this.#chosen = chosen;
    this.#show(sketch, passing);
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
    this.#step(this.#uncommitted());
  }

  change(change: Partial<State>): void {
    this.adjust(change);
    this.commit();
  }

  look(change: Partial<View>): void {
    const after = { ...this.view.value, ...change };
    const patch = patchBetween(this.query.value, this.#format(this.committed.value, after));
    this.#chosen = patched(this.#chosen, patch);
    this.view.value = after;
    if (patch.size > 0) this.onChange?.(patch);
  }

  /** Inspects a pixel, from near enough to see it. */
  zoomTo(pixel: Point): void {
    const size = this.state.value;
    this.look({ pixel, ...centredOn(pixel, size, deepestZoom(size) / 4) });
  }

  undo(): void {
    const last = this.#earlier.value.at(-1);
    if (!last) return;
    batch(() => {
      this.#earlier.value = this.#earlier.value.slice(0, -1);
      this.#choose(last);
    });
  }

  /** The parameters that it does not name follow the sketch's defaults again, but for the pictures. */
  choosePreset(name: string): void {
    const values = Object.entries(this.sketch.value.info.presets[name]);
    const set = Object.fromEntries(values.map(([key, value]) => [key, formatValue(value)]));
    this.#startAgain(queryOf({ set: { ...this.chosenPictures, ...set } }), SETTINGS);
  }

  /** The size stays: it suits the screen, not the sketch. */
  reset(): void {
    this.#startAgain('', ['size']);
  }

  forgetIgnored(): void {
    this.#step(new Map(this.ignored.value.map(({ name }) => [name, undefined])));
  }

  /** The step count stays, since it is a place in the story, as time is. */
  randomise(draw: Draw = Math.random): void {
    const { info } = this.sketch.value;
    const kept = stepsOf(info) && { steps: this.state.value.values.steps };
    const drawn = { ...randomValues(info.params, draw), ...kept, ...this.chosenPictures };
    const { values } = withinReach(info, { ...this.state.value, values: drawn });
    this.change({ values, seed: randomValue(SEED, draw, 0) as number });
  }

  /** A value that is set stays as it is set, even if it is the default for now. */
  #uncommitted(): Patch {
    const [before, after] = [this.committed, this.state].map(({ value }) => queryOf(allChoices(value)));
    const patch = new Map(patchBetween(before, after));
    if (patch.has('time') && this.sketch.value.info.hasFrames)
      patch.set('time', undefined).set('frame', String(frameOf(this.state.value.time)));
    return patch;
  }

  /** Replaces all that was chosen, but for the view and the settings named. */
  #startAgain(query: string, kept: readonly string[]): void {
    const isKept = (name: string) => kept.includes(name) || Object.hasOwn(VIEW_PARAMS, name);
    const all = [
      ...[...patchBetween(this.#chosen, query)].filter(([name]) => !isKept(name)),
      ...[...this.#uncommitted()].filter(([name]) => isKept(name)),
    ];
    this.#step(new Map(all));
  }

  /** A change that can be undone. */
  #step(patch: Patch): void {
    const back = patchBetween(patched(this.#chosen, patch), patched(this.#chosen, new Map()));
    batch(() => {
      if (back.size > 0) this.#earlier.value = [...this.#earlier.value, back].slice(-LONGEST_UNDO);
      this.#choose(patch);
    });
  }

  #choose(patch: Patch, chosen = patched(this.#chosen, patch)): void {
    this.#chosen = chosen;
    this.#show(this.sketch.value);
    if (patch.size > 0) this.onChange?.(patch);
  }

  /** A state that has not changed stays the same object, so that it is not painted again. */
  #show(sketch: Sketch, passing: Patch = new Map()): void {
    const isSameSketch = sketch === this.sketch.value;
    const read = (query: string) => parseLink(sketch.info, VIEW_PARAMS, query);
    const { state, view, ignored } = read(this.#chosen);
    const unlessKnown = (next: State) =>
      [this.state.value, this.committed.value].find(
        (known) => isSameSketch && this.#format(known) === this.#format(next),
      ) ?? next;
    batch(() => {
      this.sketch.value = sketch;
      const committed = unlessKnown(state);
      this.state.value =
        passing.size > 0 ? unlessKnown(read(patched(this.#chosen, passing)).state) : committed;
      this.committed.value = committed;
      if (this.#format(state, view) !== this.#format(state, this.view.value)) this.view.value = view as View;
      this.ignored.value = ignored;
    });
  }

  #format(state: State, view: Partial<View> = {}): string {
    return formatLink(this.sketch.value.info, VIEW_PARAMS, { state, view });
  }
}
