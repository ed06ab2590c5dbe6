import { effect, signal } from '@preact/signals';
import { followAddress } from '../sketch/model/address.ts';
import type { SketchModel } from '../sketch/model/sketch-model.ts';

/** Keeps from a room which switches are on, while it guesses from the pictures. */
export class Guessing {
  readonly isHidden = signal(false);
  readonly #model: SketchModel;

  constructor(model: SketchModel) {
    this.#model = model;
  }

  /** The address is on the projector too, so it follows the switches only while they show. Gives the function that ends it. */
  keepAddress(): () => void {
    return effect(() =>
      this.isHidden.value ? history.replaceState(null, '', '#/why') : followAddress(this.#model),
    );
  }

  toggle(): void {
    if (this.isHidden.value) history.replaceState(null, '', `#/why?${this.#model.settings.query.value}`);
    this.isHidden.value = !this.isHidden.value;
  }

  /** Makes one new mistake, which nobody has seen being chosen. */
  surprise(): void {
    const { settings } = this.#model;
    const { values } = settings.state.value;
    const names = Object.keys(values);
    const off = names.filter((name) => !values[name]);
    const choices = off.length > 0 ? off : names;
    const chosen = choices[Math.floor(Math.random() * choices.length)];
    this.isHidden.value = true;
    settings.change({
      stage: undefined,
      values: Object.fromEntries(names.map((name) => [name, name === chosen])),
    });
  }
}
