import type { Expression, Routine, Statement, Variable } from '../types/tree.ts';
import type { Place } from './places.ts';
import type { Script } from './script.ts';

/** One of the shader's own functions. It takes scalars, and leaves its result and its `out`s in memory. */
export interface Defined {
  name: string;
  result: Place;
  outputs: (Place | undefined)[];
}

/** What the parts of the generator share. They call each other through it. */
export interface Writing {
  script: Script;
  places: Map<Variable, Place>;
  /** The variables that need an address. */
  indexed: Set<Variable>;
  defined: Map<Routine, Defined>;
  /** Where a `return` leaves its value, and the labels of the blocks that jumps leave. */
  exits: { result?: Place; return?: string; break?: string; continue?: string };
  expression(node: Expression): string[];
  statements(nodes: readonly Statement[]): void;
}

/** Writes a block that the jumps of this kind leave. */
export function leftBy(writing: Writing, jump: 'return' | 'break' | 'continue', write: () => void): void {
  const { script, exits } = writing;
  const label = script.name();
  writing.exits = { ...exits, [jump]: label };
  script.block(`${label}:`, write);
  writing.exits = exits;
}
