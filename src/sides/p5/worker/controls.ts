// p5's controls keep their places in the sketch's code, and take their values from the state.
import type { Param, Params, Value, Values } from '../../../core/sketch/params.ts';
import type { CONTROL_MAKERS } from '../project/code.ts';
import { freeName } from '../project/names.ts';
import { type P5, wrap } from './p5.ts';
import { fire } from './page.ts';

type Widget = { elt: HTMLElement };

interface Control {
  widget: Widget;
  /** What the sketch has set. */
  own: Value;
  /** What the state sets. It holds until `setup` has ended. */
  chosen?: Value;
  name?: string;
  /** Whether the sketch has read it. */
  isRead?: boolean;
  describe(own: Value): Param | undefined;
}

type Maker = (control: Control, args: never[]) => Control['describe'];

/** An entry of `params` is a control with no widget. */
type Handle = Pick<Control, 'own' | 'chosen' | 'name' | 'isRead'> & Partial<Pick<Control, 'widget'>>;

function current(control: Handle): Value {
  control.isRead = true;
  return control.chosen ?? control.own;
}

function bind(
  control: Handle,
  target: object,
  key: string,
  read: (given: never) => Value,
  write: (value: Value) => unknown = String,
) {
  Object.defineProperty(target, key, {
    configurable: true,
    get: () => write(current(control)),
    set(given) {
      control.own = read(given as never);
    },
  });
}

/** A sketch may change these after it has made the slider. */
function rangeOf(input: HTMLElement): { min: number; max: number; step?: number } {
  const [min, max, step] = Object.entries({ min: 0, max: 100, step: 1 }).map(([name, usual]) =>
    Number(input.getAttribute(name) ?? Reflect.get(input, name) ?? usual),
  );
  // p5 turns a step of 0 into one that is too small to count.
  return { min, max: Math.max(min, max), step: step > Number.EPSILON ? step : undefined };
}

/** As a browser's slider does, with the digits that it would show. */
function snapped(input: HTMLElement, given: unknown): number {
  const { min, max, step } = rangeOf(input);
  const inRange = Math.min(Math.max(Number(given), min), max);
  if (!step) return inRange;
  const steps = Math.min(Math.round((inRange - min) / step + 1e-9), Math.floor((max - min) / step + 1e-9));
  return Number((min + steps * step).toPrecision(14));
}

const MAKERS: Record<(typeof CONTROL_MAKERS)[number], Maker> = {
  createSlider(control, [, , value]: unknown[]) {
    const input = control.widget.elt;
    // Browsers start a slider at 50, before p5 gives it its ends.
    control.own = snapped(input, typeof value === 'number' ? value : 50);
    bind(control, input, 'value', (given) => snapped(input, given));
    return (own) => {
      const { min, step } = rangeOf(input);
      const max = snapped(input, Infinity);
      const type = step && Number.isInteger(min) && Number.isInteger(step) ? 'integer' : 'number';
      return min < max ? { type, default: snapped(input, own), min, max, step } : undefined;
    };
  },

  createCheckbox(control, [, isChecked]: unknown[]) {
    control.own = Boolean(isChecked);
    for (const each of [control.widget.elt, ...control.widget.elt.querySelectorAll('input')])
      bind(control, each, 'checked', Boolean, Boolean);
    return (own) => ({ type: 'boolean', default: own as boolean });
  },

  createColorPicker(control) {
    const input = control.widget.elt as HTMLInputElement;
    control.own = input.value;
    bind(control, input, 'value', String);
    return (own) => ({ type: 'colour', default: own as string });
  },

  createSelect: (control) => choice(control, (label, value) => value ?? label, true),
  createRadio: (control) => choice(control, (value) => value, false),
};

/** p5's own methods need more of a <select> than the stand-in page has. */
function choice(
  control: Control,
  optionOf: (...args: unknown[]) => unknown,
  picksFirst: boolean,
): Control['describe'] {
  const { widget } = control;
  const options = new Set<string>();
  control.own = '';
  // One that the project's page has comes with its options.
  for (const each of widget.elt.querySelectorAll<HTMLInputElement>('option, input')) {
    const value = each.getAttribute('value') ?? each.textContent.trim();
    if ((picksFirst && options.size === 0) || each.matches('[selected], [checked]')) control.own = value;
    options.add(value);
  }
  bind(control, widget.elt, 'value', String);
  Object.defineProperty(widget.elt, 'selectedIndex', {
    configurable: true,
    get: () => [...options].indexOf(current(control) as string),
    set: (index) => value([...options][index]),
  });
  const value = (given?: unknown) => {
    if (given === undefined) return current(control);
    if (options.has(String(given))) control.own = String(given);
    return widget;
  };
  Object.assign(widget, {
    option(...args: unknown[]) {
      options.add(String(optionOf(...args)));
      if (picksFirst && options.size === 1) [control.own] = options;
      return document.createElement('input');
    },
    value,
    selected(given?: unknown) {
      const result = value(given);
      if (picksFirst) return result;
      return options.has(current(control) as string) ? { value: current(control) } : null;
    },
    disable: () => widget,
    enable: () => widget,
  });
  return (own) =>
    options.has(own as string)
      ? { type: 'choice', options: [...options], default: own as string }
      : undefined;
}

export class Controls {
  readonly #all = new Map<unknown, Control>();
  readonly #values: Values;
  readonly #names: Set<string>;
  readonly #entries: Handle[] = [];
  /** By name, each with the value that it was last given, and whether the sketch read it as it started. */
  readonly #steered = new Map<string | undefined, { handle: Handle; value: Value; wasRead?: boolean }>();
  #described?: Params;

  constructor(p5: P5, values: Values, taken: readonly string[]) {
    this.#values = values;
    this.#names = new Set(taken);
    const all = this.#all;
    for (const [name, make] of Object.entries(MAKERS))
      wrap(
        p5.prototype,
        name,
        (own) =>
          function (...args) {
            const control = { widget: own.apply(this, args) } as Control;
            control.describe = make(control, args as never[]);
            all.set(control.widget, control);
            return control.widget;
          },
      );
  }

  /** The value of an entry of `params`. */
  param(name: string, own?: Value): Value | undefined {
    return Object.hasOwn(this.#values, name) ? this.#values[name] : own;
  }

  /** Takes hold of the entries of `params`, to steer them. `keys` are by the parameters' names. */
  entries(keys: Record<string, string>, params: Record<string, Value>): Values {
    for (const [name, key] of Object.entries(keys)) {
      const entry = { name, own: params[key] };
      const same = (value: Value) => value;
      bind(entry, params, key, same, same);
      this.#entries.push(entry);
    }
    return params;
  }

  /** Moves what has another value than before. Gives whether the sketch has set itself up by any of those. */
  steer(values: Values): boolean {
    let wasRead = false;
    for (const [name, value] of Object.entries(values)) {
      const steered = this.#steered.get(name);
      if (!steered || String(steered.value) === String(value)) continue;
      steered.value = value;
      moveTo(steered.handle, value);
      wasRead ||= steered.wasRead ?? false;
    }
    return wasRead;
  }

  /** Names a control that has just been made. */
  control<Made>(name: string, widget: Made): Made {
    const control = this.#all.get(widget);
    if (control && !this.#described) {
      control.name = freeName(name, this.#names);
      control.chosen = this.param(control.name);
    }
    return widget;
  }

  /** Those that there were when `setup` ended. */
  get params(): Params {
    return this.#described ?? {};
  }

  /** Moves each control as a person would, once `setup` has ended, so that the sketch's listeners hear of it. */
  move(): void {
    const controls = [...this.#all.values()];
    this.#described = Object.fromEntries(
      controls.flatMap(({ name, own, describe }) => {
        const param = name && describe(own);
        return param ? [[name, param]] : [];
      }),
    );
    for (const handle of [...controls, ...this.#entries])
      this.#steered.set(handle.name, { handle, value: handle.chosen ?? handle.own, wasRead: handle.isRead });
    for (const control of controls) if (control.chosen !== undefined) moveTo(control, control.chosen);
  }
}

function moveTo(handle: Handle, value: Value): void {
  Object.assign(handle, { own: value, chosen: undefined });
  if (handle.widget) for (const type of ['input', 'change']) fire(handle.widget.elt, type);
}
