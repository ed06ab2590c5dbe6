// Notes which inputs a sketch reads. This file is bundled into each sketch.
// V8 keeps an object quick to read only while its getters are never replaced, and are the same functions in
// every object of its kind. So there is one getter for each name, and it finds its value through `this`.

import type { Inputs } from '../../core/state/inputs.ts';

const WATCH = Symbol('watch');
const names: string[] = [];
const getters: PropertyDescriptor[] = [];

export class Watch {
  readonly #values: unknown[] = [];
  readonly #isRead: boolean[] = [];

  /** The inputs that any copy has given out. */
  get reads(): string[] {
    return names.filter((_, index) => this.#isRead[index]);
  }

  /** Every copy gives the value that a name was last given. */
  copyOf(inputs: object): Inputs {
    const copy = Object.defineProperty({}, WATCH, { value: this });
    for (const [name, value] of Object.entries(inputs)) {
      const index = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
      getters[index] ??= {
        enumerable: true,
        get(this: { [WATCH]: Watch }) {
          const watch = this[WATCH];
          watch.#isRead[index] = true;
          return watch.#values[index];
        },
      };
      this.#values[index] = value;
      Object.defineProperty(copy, name, getters[index]);
    }
    return copy as Inputs;
  }
}
