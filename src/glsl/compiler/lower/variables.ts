import type { Position } from '../../source/error.ts';
import { checkLimit } from '../../source/limits.ts';
import { type Expression, type Routine, rootOf, type Variable } from '../../types/tree.ts';
import { isConstant } from '../ir/builder.ts';
import type { Value } from '../ir/form.ts';
import type { Lowering } from './lowering.ts';
import { type Place, read, storeOf, wholeOf, write } from './places.ts';

/** Past these sizes an array is kept in memory: if it takes unknown indexes, and in any case. */
const MOST_INDEXED = 32;
const MOST_FLOWING = 512;
/** A probe sees a larger variable only a part at a time. */
export const MOST_SHOWN = 64;

/** What a variable, or a function's result, holds before it is written: zeros, as in WebGL. */
export function unwritten({ flow, probe, setting }: Lowering, holder: Variable | Routine): Value[] {
  const type = 'returns' in holder ? holder.returns : holder.type;
  return (!setting.builtIn && probe.unwritten?.(holder, type)) || new Array(type.size).fill(flow.int(0));
}

export function declare(
  lowering: Lowering,
  variable: Variable,
  values = unwritten(lowering, variable),
): void {
  const { flow, stores, addresses } = lowering;
  const { size } = variable.type;
  const isLarge = size > (variable.indexed ? MOST_INDEXED : MOST_FLOWING);
  if (!variable.written && (!isLarge || values.every(isConstant)))
    stores.set(variable, { kind: 'fixed', values });
  else if (!isLarge) {
    stores.set(variable, { kind: 'flowing', variable });
    flow.assign(variable, values);
  } else {
    // Without recursion, each variable needs only one address.
    const address = addresses.get(variable) ?? flow.layout.reserve(size * 4);
    checkLimit('memory', flow.layout.size / 16, variable.at);
    addresses.set(variable, address);
    stores.set(variable, { kind: 'private', address });
    if (values.every((value) => value === values[0])) fill(lowering, variable, address, values[0]);
    else write(lowering, wholeOf(lowering, { kind: 'private', address }, size), values);
  }
}

function fill({ flow }: Lowering, { at, type }: Variable, address: number, value: Value): void {
  const counter = {};
  flow.assign(counter, [flow.int(0)]);
  flow.scope((end) => {
    flow.loop(
      at,
      (variable) => variable === counter,
      () => {
        const [index] = flow.read(counter);
        flow.branch(flow.op('ieq', index, flow.int(type.size)), () => flow.jump(end));
        flow.store(address, index, value);
        flow.assign(counter, [flow.op('iadd', index, flow.int(1))]);
      },
    );
  });
  flow.variables.delete(counter);
}

export function valuesOf(lowering: Lowering, variable: Variable): Value[] {
  const store = storeOf(lowering, variable);
  if (store.kind === 'fixed') return store.values;
  return store.kind === 'flowing'
    ? lowering.flow.read(variable)
    : read(lowering, wholeOf(lowering, store, variable.type.size));
}

/** Tells the probe what a variable has become. */
export function show(lowering: Lowering, variable: Variable, at: Position): void {
  const { probe, setting } = lowering;
  const { name, type } = variable;
  if (setting.builtIn || type.size > MOST_SHOWN || type.hasSampler) return;
  probe.assigned?.({ name, type, at, depth: setting.depth, values: valuesOf(lowering, variable) });
}

export function assign(lowering: Lowering, target: Expression, place: Place, values: Value[]): void {
  const { flow, probe, setting } = lowering;
  write(lowering, place, values);
  if (!probe.assigned) return;
  const variable = rootOf(target) as Variable;
  const { name, type } = variable;
  if (type.size <= MOST_SHOWN) show(lowering, variable, target.at);
  else if (values.length <= MOST_SHOWN) {
    let choice = flow.int(0);
    for (const { when, start } of place.choices) choice = flow.op('select', when, flow.int(start), choice);
    const part = { type: target.type, start: flow.op('iadd', place.shift, choice) };
    probe.assigned({ name, type, at: target.at, depth: setting.depth, values, part });
  }
}
