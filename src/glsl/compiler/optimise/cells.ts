// Noise and tilings spend most of their time on values that depend on the pixel only through its cell, `floor(p)`.
// Neighbouring quads mostly lie in one cell, and can then share that work.
import type { Program, Value } from '../ir/form.ts';
import { OPERATIONS, type Op } from '../ir/operations.ts';
import type { Divergence } from './divergence.ts';
import type { Schedule } from './schedule.ts';

/** Values to compute one after another. */
export interface Run {
  values: readonly Value[];
  /** If it is worth asking whether all quads have the same `inputs`. Only the `outputs` are needed later. */
  shared?: { inputs: Value[]; outputs: Value[] };
}

const ROUNDING = new Set<Value['op']>(['floor', 'ceil', 'trunc', 'nearest', 'floatToInt', 'floatToUint']);
/** What it costs to ask: for the branch, and for each value that is compared or copied. */
const ASKING = { branch: 24, value: 4 };
const [EVERYWHERE, NO_CELL] = [0, Number.POSITIVE_INFINITY];

/** Gives a function that splits the values of one spot into runs. */
export function findCells({ values, pixel }: Program, { usesOf }: Schedule, { varies }: Divergence) {
  /** By id: the last of the roundings through which alone a value depends on the pixel. */
  const cells = new Float64Array(values.length);
  for (const value of values) {
    if (!varies(value)) continue;
    const cell = value.args.reduce((last, { id }) => Math.max(last, cells[id]), EVERYWHERE) || NO_CELL;
    cells[value.id] = cell === NO_CELL && ROUNDING.has(value.op) ? value.id : cell;
  }

  /** A cell's values follow straight after its rounding. All arguments still come before their uses. */
  function placeOf({ id, home }: Value): number {
    if (home.depth < pixel.depth) return EVERYWHERE;
    return cells[id] < id ? cells[id] + 0.5 : id;
  }

  function runOf(members: Value[]): Run {
    const cost = members.reduce((sum, { op }) => sum + (OPERATIONS[op as Op]?.cost ?? 0), 0);
    if (cost < ASKING.branch || placeOf(members[0]) < 1) return { values: members };
    const usesInside = new Map(members.map((value) => [value, 0]));
    const inputs = new Set<Value>();
    for (const argument of members.flatMap(({ args }) => args)) {
      const uses = usesInside.get(argument);
      if (uses !== undefined) usesInside.set(argument, uses + 1);
      else if (varies(argument)) inputs.add(argument);
    }
    const outputs = members.filter((value) => usesOf(value) !== usesInside.get(value));
    const pays = cost > ASKING.branch + ASKING.value * (inputs.size + outputs.length);
    return { values: members, shared: pays ? { inputs: [...inputs], outputs } : undefined };
  }

  return (spot: readonly Value[]): Run[] => {
    const runs: Run[] = [];
    const sorted = spot.toSorted((a, b) => placeOf(a) - placeOf(b));
    for (let from = 0, to = 0, plain = 0; from < sorted.length; from = to) {
      while (to < sorted.length && placeOf(sorted[to]) === placeOf(sorted[from])) to++;
      const run = runOf(sorted.slice(from, to));
      if (!run.shared && to < sorted.length) continue;
      runs.push({ values: sorted.slice(plain, from) }, run);
      plain = to;
    }
    return runs.some(({ shared }) => shared) ? runs : [{ values: spot }];
  };
}
