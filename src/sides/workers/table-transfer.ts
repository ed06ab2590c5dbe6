// A table can be many megabytes, so it goes to a worker once, and by its number after that.

import type { Table } from '../../core/sketch/define.ts';
import { type Inputs, isTable } from '../../core/state/inputs.ts';

export interface PackedInputs {
  /** The inputs that are not tables, and a placeholder for each that is. */
  plain: Record<string, unknown>;
  /** `table` is left out if the worker has it. */
  tables: { name: string; id: number; table?: Table }[];
  /** The tables that the worker should let go of. */
  drop: number[];
}

/** How many tables a worker keeps beyond those of its latest packed. */
const SPARE_TABLES = 4;

const ids = new WeakMap<Table, number>();
let nextId = 0;

/** `sent` holds the numbers of the tables that the worker has, the longest unused first. */
export function pack(inputs: Inputs, sent: Set<number>): PackedInputs {
  const packed: PackedInputs = { plain: { ...inputs }, tables: [], drop: [] };
  for (const [name, value] of Object.entries(inputs)) {
    if (!isTable(value)) continue;
    const id = ids.get(value) ?? nextId++;
    ids.set(value, id);
    packed.plain[name] = null;
    packed.tables.push({ name, id, table: sent.delete(id) ? undefined : value });
    sent.add(id);
  }
  packed.drop = [...sent].slice(0, -(packed.tables.length + SPARE_TABLES));
  for (const id of packed.drop) sent.delete(id);
  return packed;
}

/** Inputs must be unpacked in the order in which they were packed. */
export function unpack({ plain, tables, drop }: PackedInputs, kept: Map<number, Table>): Inputs {
  for (const id of drop) kept.delete(id);
  for (const { name, id, table } of tables) {
    if (table) kept.set(id, table);
    plain[name] = kept.get(id);
  }
  return plain as Inputs;
}
