// Reading and writing a variable, or the part of it that fields, swizzles and indexes pick.

import type { Expression, ExpressionOf, Variable } from '../../types/tree.ts';
import { partsOf } from '../../types/type.ts';
import { isConstant } from '../ir/builder.ts';
import type { Value } from '../ir/form.ts';
import { probed } from './arithmetic.ts';
import type { Lowering, Store } from './lowering.ts';

export interface Place {
  store: Store;
  size: number;
  /** Where it starts in the store. An index that is not known gives several choices, of which each pixel has one. */
  choices: { when: Value; start: number }[];
  /** Memory takes such an index directly: it is added to the start. */
  shift: Value;
  /** A swizzle's offsets from the start. */
  components?: number[];
}

export function wholeOf({ flow }: Lowering, store: Store, size: number): Place {
  return { store, size, choices: [{ when: flow.bool(true), start: 0 }], shift: flow.int(0) };
}

/** A constant that has not been declared, such as `gl_MaxDrawBuffers`, is worked out on first use. */
export function storeOf(lowering: Lowering, variable: Variable): Store {
  const { stores } = lowering;
  if (!stores.has(variable))
    stores.set(variable, { kind: 'fixed', values: lowering.expression(variable.value as Expression) });
  return stores.get(variable) as Store;
}

export function placeOf(lowering: Lowering, expression: Expression): Place {
  const { size } = expression.type;
  switch (expression.kind) {
    case 'variable':
      return wholeOf(lowering, storeOf(lowering, expression.variable), size);
    case 'field':
      return moved(placeOf(lowering, expression.base), expression.offset, size);
    case 'swizzle': {
      const base = placeOf(lowering, expression.base);
      const components = expression.components.map((index) => base.components?.[index] ?? index);
      return { ...base, size, components };
    }
    case 'index':
      return indexed(lowering, expression);
    default:
      return wholeOf(lowering, { kind: 'fixed', values: lowering.expression(expression) }, size);
  }
}

function moved({ store, choices, shift }: Place, by: number, size: number): Place {
  return { store, size, shift, choices: choices.map(({ when, start }) => ({ when, start: start + by })) };
}

function indexed(lowering: Lowering, { base, index: picker, type, at }: ExpressionOf<'index'>): Place {
  const { flow } = lowering;
  const place = placeOf(lowering, base);
  const count = partsOf(base.type)?.count ?? 0;
  const [wanted] = lowering.expression(picker);
  // An index out of range takes the nearest element, as in browsers.
  const notBelow = picker.type.scalar === 'int' ? flow.op('imax', wanted, flow.int(0)) : wanted;
  const result = flow.op('umin', notBelow, flow.int(count - 1));
  const operands = [wanted, flow.int(count)];
  const index = probed(lowering, { name: '[]', scalar: 'int', at, operands, result });

  const part = (k: number) => moved(place, place.components?.[k] ?? k * type.size, type.size);
  if (isConstant(index)) return part(index.bits);
  const store = base.type.element ? asTable(lowering, place.store) : place.store;
  if ('address' in store && !place.components) {
    const shift = flow.op('iadd', place.shift, flow.op('imul', index, flow.int(type.size)));
    return { ...part(0), store, shift };
  }
  const choices = Array.from({ length: count }, (_, k) =>
    part(k).choices.map(({ when, start }) => ({
      when: flow.op('and', when, flow.op('ieq', index, flow.int(k))),
      start,
    })),
  );
  return { ...part(0), choices: choices.flat() };
}

/** Constants that never change are looked up in memory. */
function asTable({ flow, addresses }: Lowering, store: Store): Store {
  if (store.kind !== 'fixed' || !(addresses.has(store.values) || store.values.every(isConstant)))
    return store;
  const address =
    addresses.get(store.values) ?? flow.layout.add(Int32Array.from(store.values, ({ bits }) => bits));
  addresses.set(store.values, address);
  return { kind: 'shared', address };
}

function fetch({ flow }: Lowering, { store, shift }: Place, offset: number): Value {
  if (store.kind === 'fixed') return store.values[offset];
  if (store.kind === 'flowing') return flow.read(store.variable)[offset];
  if (store.kind === 'shared') return flow.op('peek', shift, flow.int(store.address + offset * 4));
  return flow.load(store.address + offset * 16, shift);
}

export function read(lowering: Lowering, place: Place): Value[] {
  const { size, choices, components } = place;
  const values: Value[] = [];
  for (let index = 0; index < size; index++) {
    for (const { when, start } of choices) {
      const value = fetch(lowering, place, start + (components?.[index] ?? index));
      values[index] = values[index] ? lowering.flow.op('select', when, value, values[index]) : value;
    }
  }
  return values;
}

export function write(lowering: Lowering, place: Place, values: Value[]): void {
  const { flow } = lowering;
  const { store, choices, components, shift } = place;
  const changed = store.kind === 'flowing' ? [...flow.read(store.variable)] : [];
  for (const { when, start } of choices) {
    values.forEach((given, index) => {
      const offset = start + (components?.[index] ?? index);
      const value = isConstant(when)
        ? given
        : flow.op('select', when, given, changed[offset] ?? fetch(lowering, place, offset));
      if (store.kind === 'private') flow.store(store.address + offset * 16, shift, value);
      else changed[offset] = value;
    });
  }
  if (store.kind === 'flowing') flow.assign(store.variable, changed);
}
