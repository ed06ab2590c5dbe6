// The parts of a sketch that cannot be cut into tiles: `prepare` and `step`. Both run in slices of time,
// so that a long run can report how far it is, and be stopped. This file is bundled into each sketch.

import type { Caveat, GridPlan, Prepared, Table } from '../../core/sketch/define.ts';
import { type Inputs, rounded } from '../../core/state/inputs.ts';
import { makeTable } from '../../library/table.ts';

export interface SequentialParts {
  prepare?(u: Inputs): Prepared | Generator<number, Prepared>;
  caveats?(u: Inputs): readonly Caveat[];
  grid?(u: Inputs): GridPlan;
  step?(u: Inputs, next: Table): void;
}

export interface Preparation {
  values: Record<string, Inputs[string]>;
  caveats: string[];
  grid?: GridPlan;
  /** The inputs that `prepare`, `caveats` and `grid` read: while they stay the same, so does the rest. */
  reads: string[];
}

/** A grid after a step, and the inputs that the steps to it read. */
export interface Stepped {
  grid: Table;
  generation: number;
  reads: string[];
}

/** A copy of the inputs that notes each one as it is first read. A Proxy would slow every later read too. */
function watched(inputs: Inputs, reads: Set<string>): Inputs {
  const copy = {} as Inputs;
  for (const [name, value] of Object.entries(inputs)) {
    const get = () => {
      reads.add(name);
      Object.defineProperty(copy, name, { value });
      return value;
    };
    Object.defineProperty(copy, name, { get, enumerable: true, configurable: true });
  }
  return copy;
}

/** Yields the share that is done, as often as the sketch does. */
export function* prepare(sketch: SequentialParts, inputs: Inputs): Generator<number, Preparation> {
  const reads = new Set<string>();
  const result = sketch.prepare?.(watched(inputs, reads)) ?? {};
  const prepared = Symbol.iterator in result ? yield* result : result;

  const taken = sketch.step ? ['resolution', 'grid', 'generation', 'pass'] : ['resolution'];
  const entries = Object.entries(prepared ?? {}).map(([name, value]) => {
    if (name in inputs || taken.includes(name))
      throw new Error(`prepare returns "${name}", which is already an input.`);
    return [name, rounded(value)];
  });
  const values = Object.fromEntries(entries);
  const u = watched({ ...inputs, ...values }, reads);
  const caveats = [sketch.caveats?.(u)].flat().filter(Boolean).map(String);
  const grid = sketch.grid?.(u);
  return { values, caveats, grid, reads: [...reads] };
}

/** Steps on from a generation (-1 is the blank grid) until the target is reached or the time is up. `from` is left as it is. */
export function advance(
  sketch: SequentialParts,
  inputs: Inputs,
  from: Table,
  generation: number,
  target: number,
  ms: number,
): Stepped {
  const deadline = performance.now() + ms;
  const reads = new Set<string>();
  const u = watched(inputs, reads);
  let grid = from;
  let spare: Table | undefined;
  do {
    const next = spare ?? makeTable(from.width, from.height, 4);
    next.data.fill(0);
    generation++;
    sketch.step?.(Object.assign(u, { grid, generation }), next);
    spare = grid === from ? undefined : grid;
    grid = next;
  } while (generation < target && performance.now() < deadline);
  return { grid, generation, reads: [...reads] };
}
