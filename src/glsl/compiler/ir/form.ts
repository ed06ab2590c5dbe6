// The intermediate form: the program of one pixel, in scalars that are each assigned once, with no calls.
// Computed values belong to no block until they are scheduled. Only control flow and memory have an order.

import type { Position } from '../../source/error.ts';
import type { Layout } from './memory.ts';
import type { Op } from './operations.ts';

export interface Value {
  /** Above those of its arguments. */
  id: number;
  /** A `given` value is made by a statement: a load, a mask, or a parameter of a construct. */
  op: Op | 'constant' | 'given';
  args: Value[];
  /** A constant's. */
  bits: number;
  /** The outermost block in which all that it depends on is known. */
  home: Block;
  maker?: Construct | Load | Mask;
}

export interface Block {
  parent?: Block;
  owner?: Construct;
  depth: number;
  statements: Statement[];
  /** Missing if control never reaches the block's end. */
  jump?: Jump;
  /** Whatever is added from now on is unreachable. */
  closed: boolean;
}

/**
 * A jump to an `if` or a `scope` goes to its end, and one to a `loop` goes to its start. Either way it sets the
 * parameters. What is computed inside a construct reaches the outside only through them.
 */
export interface Construct {
  kind: 'if' | 'scope' | 'loop';
  block: Block;
  /** Two for an `if`, else one. */
  arms: Block[];
  /** An `if`'s condition, or the first values of a loop's parameters. */
  args: Value[];
  parameters: Value[];
  jumps: Jump[];
  /** A loop's place in the text. */
  at?: Position;
}

export interface Jump {
  from: Block;
  target: Construct;
  args: Value[];
}

/** Reads the pixel's own array at `address`. Its argument is the index. */
export interface Load {
  kind: 'load';
  block: Block;
  address: number;
  args: Value[];
  result: Value;
}

/** Gives true in those pixels of the quad that have come this way. */
export interface Mask {
  kind: 'mask';
  block: Block;
  args: Value[];
  result: Value;
}

export type Statement =
  | Construct
  | Load
  | Mask
  /** Its arguments are the index and the value. */
  | { kind: 'store'; block: Block; address: number; args: Value[] }
  /** Shows its arguments to the host. */
  | { kind: 'record'; block: Block; site: number; args: Value[] }
  /** Its arguments are the pixel's colour. */
  | { kind: 'output'; block: Block; args: Value[] };

export const isConstruct = (statement: Statement): statement is Construct => 'arms' in statement;

/** The frame holds the rows, and a row its pixels, as loops hold their bodies. A column is worked out once for all rows. */
export interface Program {
  frame: Block;
  row: Block;
  column: Block;
  pixel: Block;
  x: Value;
  y: Value;
  values: Value[];
  layout: Layout;
}

/** A block and all those inside it, outer ones first. */
export function blocksIn(root: Block): Block[] {
  const blocks = [root];
  for (const { statements } of blocks)
    for (const statement of statements) if (isConstruct(statement)) blocks.push(...statement.arms);
  return blocks;
}
