// Every scalar operation of one pixel, in order.
import { fail, type Position } from '../source/error.ts';
import type { Scalar } from '../types/type.ts';

/** One scalar operation in a shader's text. Each component of a vector has its own. */
export interface Site extends Position {
  /**
   * An operator, a built-in function that is one operation, `negate`, the type converted to, or:
   * `literal` and `input`, which have no operands; `=`, which hands its operand to a variable, a parameter or a `return`;
   * `if`, `loop`, `&&` and `||`, which decide by theirs; `[]`, an index held within its array;
   * `pick`, its left operand as chosen by its right; and `call`, the start of one of the shader's functions.
   */
  operation: string;
  /** Of its result. */
  scalar: Scalar;
  /** Of its operands, if it computes from them. */
  from?: Scalar;
  /** Of an `=`, an `input` or a `call`: `p.x`, `u_time`, `noise`. */
  name?: string;
  /** The built-in function that it is a part of. Its position is then the call's. */
  builtIn?: string;
  /** Of an `=` that hands over a scalar of an argument. Those of one call follow each other, as sites and as entries. */
  argument?: { callee: string; index: number };
}

/**
 * Sees each entry as it is made, with its operands' values, and gives the value that the shader goes on with.
 * It may also change the `values` of earlier entries, for all that read them from then on.
 */
export type Change = (
  entry: number,
  site: number,
  value: number,
  left: number,
  right: number,
  values: Float64Array,
) => number;

/** Each hands on its left operand, and decides by it whether the right one is run. */
export const LOGICAL = ['&&', '||'];

/** Entry 0 is the zero that variables start with, and stands for no operand and no call. Its site is -1. */
export interface Tape {
  /** For each entry: its site, its value, the entries of its operands, and that of the `call` that it lies in. */
  sites: Int32Array;
  values: Float64Array;
  lefts: Int32Array;
  rights: Int32Array;
  calls: Int32Array;
  /** The entries of red, green, blue and alpha. */
  colour: number[];
}

/** How often a line had run before an entry. A branch on it may have run less often, so its busiest site counts. */
export function turnOf(tape: Tape, sites: readonly Site[], entry: number, line: number): number {
  const counts = new Uint32Array(sites.length);
  for (const site of tape.sites.subarray(1, entry + 1)) if (sites[site].line === line) counts[site]++;
  return counts.reduce((most, count) => Math.max(most, count), 1) - 1;
}

const MOST_ENTRIES = 2 ** 20;

/** Writes one tape after another, in the same memory. */
export class Recorder {
  // Memory that is never touched costs nothing.
  readonly values = new Float64Array(MOST_ENTRIES);
  readonly #links = new Int32Array(MOST_ENTRIES * 4);
  readonly #sites: readonly Site[];
  #change?: Change;
  #length = 1;
  #call = 0;

  constructor(sites: readonly Site[]) {
    this.#sites = sites;
    this.#links[0] = -1;
  }

  start(change?: Change): void {
    this.#change = change;
    this.#length = 1;
    this.#call = 0;
  }

  /** Gives the new entry. */
  put(site: number, value: number, left = 0, right = 0): number {
    const [entry, values, links] = [this.#length++, this.values, this.#links];
    if (entry === MOST_ENTRIES)
      fail(this.#sites[site], 'The pixel takes too many operations to trace.', 'limit');
    values[entry] = this.#change
      ? this.#change(entry, site, value, values[left], values[right], values)
      : value;
    links[entry * 4] = site;
    links[entry * 4 + 1] = left;
    links[entry * 4 + 2] = right;
    links[entry * 4 + 3] = this.#call;
    return entry;
  }

  enter(site: number): void {
    this.#call = this.put(site, 0);
  }

  leave(): void {
    this.#call = this.#links[this.#call * 4 + 3];
  }

  tape(colour: number[]): Tape {
    const length = this.#length;
    const [sites, lefts, rights, calls] = [0, 1, 2, 3].map((field) => {
      const column = new Int32Array(length);
      for (let entry = 0; entry < length; entry++) column[entry] = this.#links[entry * 4 + field];
      return column;
    });
    return { sites, values: this.values.slice(0, length), lefts, rights, calls, colour };
  }
}
