import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { UniformSlot } from '../../glsl/types/slots.ts';

/** A place in a shader that a probe watches. However often it is inlined, it is one site. */
export interface Site {
  kind: string;
  name: string;
  /** In the built program. */
  line: number;
  /** How many values its records have. */
  size?: number;
}

/** The uniform that turns a site's change on. */
export const switchOf = (site: number): string => `diptych_site${site}`;

/** The sites of one build, and the uniforms that its probe adds. */
export class Sites<S extends Site = Site> {
  readonly list: S[] = [];
  readonly uniforms: UniformSlot[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #values = new Map<string, Value>();

  numberOf(site: S): number {
    const key = JSON.stringify(site);
    const number = this.#numbers.get(key) ?? this.list.push(site) - 1;
    this.#numbers.set(key, number);
    return number;
  }

  isOn(flow: Flow, site: S): Value {
    return this.uniform(flow, switchOf(this.numberOf(site)), 'bool');
  }

  /** `changed` while the site is switched on, and else `value`. */
  switched(flow: Flow, site: S, changed: Value, value: Value): Value {
    return changed === value ? value : flow.op('select', this.isOn(flow, site), changed, value);
  }

  uniform(flow: Flow, name: string, scalar: 'bool' | 'float'): Value {
    let value = this.#values.get(name);
    if (!value) {
      const address = flow.layout.reserve(1);
      this.uniforms.push({ name, type: { name: scalar, size: 1, scalar }, count: 1, address });
      value = flow.op('peek', flow.int(0), flow.int(address));
      this.#values.set(name, value);
    }
    return value;
  }
}
