// A table can be many megabytes, so it goes to a worker once, and by its number after that.

import type { Table } from '../../sketch/define.ts';
import { type Inputs, isTable } from '../../sketch/inputs.ts';

export interface Parcel {
  /** The inputs that are not tables, and a placeholder for each that is. */
  plain: Record<string, unknown>;
  /** `table` is left out if the worker has it. */
  tables: { name: string; id: number; table?: Table }[];
  /** The tables that the worker should let go of. */
  drop: number[];
}

/** How many tables a worker keeps beyond those of its latest parcel. */
const SPARE_TABLES = 4;

const ids = new WeakMap<Table, number>();
let nextId = 0;

/** `sent` holds the numbers of the tables that the worker has, the longest unused first. */
export function pack(inputs: Inputs, sent: Set<number>): Parcel {
  const parcel: Parcel = { plain: { ...inputs }, tables: [], drop: [] };
  for (const [name, value] of Object.entries(inputs)) {
    if (!isTable(value)) continue;
    const id = ids.get(value) ?? nextId++;
    ids.set(value, id);
    parcel.plain[name] = null;
    parcel.tables.push({ name, id, table: sent.delete(id) ? undefined : value });
    sent.add(id);
  }
  parcel.drop = [...sent].slice(0, -(parcel.tables.length + SPARE_TABLES));
  for (const id of parcel.drop) sent.delete(id);
  return parcel;
}

/** Parcels must be unpacked in the order in which they were packed. */
export function unpack({ plain, tables, drop }: Parcel, kept: Map<number, Table>): Inputs {
  for (const id of drop) kept.delete(id);
  for (const { name, id, table } of tables) {
    if (table) kept.set(id, table);
    plain[name] = kept.get(id);
  }
  return plain as Inputs;
}
