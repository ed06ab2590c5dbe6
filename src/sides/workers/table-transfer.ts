// A table can be many megabytes, so it goes to a worker once, and by its number after that.

import { LruCache } from '../../common/lru-cache.ts';
import { type Inputs, isTable } from '../../core/state/inputs.ts';
import type { Table } from '../../library/table.ts';

export interface PackedInputs {
  /** The inputs that are not tables, and a placeholder for each that is. */
  plain: Record<string, unknown>;
  /** `table` is left out if the worker has it. */
  tables: { name: string; id: number; table?: Table }[];
  /** The tables that the worker is to keep for later. */
  keep: number[];
}

/** How many tables a worker keeps beyond those of its latest inputs. */
const SPARE_TABLES = 4;

const ids = new WeakMap<Table, number>();
let nextId = 0;

/** The numbers of the tables that one worker has. */
export class SentTables {
  #latest: number[] = [];
  readonly #sent = new LruCache<number, number>(SPARE_TABLES, undefined, (id) =>
    Number(!this.#latest.includes(id)),
  );

  pack(inputs: Inputs): PackedInputs {
    const plain: PackedInputs['plain'] = { ...inputs };
    const tables = Object.entries(inputs).flatMap(([name, table]) => {
      if (!isTable(table)) return [];
      const id = ids.get(table) ?? nextId++;
      ids.set(table, id);
      plain[name] = null;
      return { name, id, table: this.#sent.has(id) ? undefined : table };
    });
    this.#latest = tables.map(({ id }) => id);
    for (const id of this.#latest) this.#sent.use(id, () => id);
    return { plain, tables, keep: [...this.#sent.keys()] };
  }
}

const inThisThread = new Map<number, Table>();

/** Inputs must be unpacked in the order in which they were packed. */
export function unpack({ plain, tables, keep }: PackedInputs, received = inThisThread): Inputs {
  for (const { name, id, table } of tables) {
    if (table) received.set(id, table);
    plain[name] = received.get(id);
  }
  for (const id of received.keys()) if (!keep.includes(id)) received.delete(id);
  return plain as Inputs;
}
