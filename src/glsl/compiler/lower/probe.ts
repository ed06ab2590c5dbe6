import type { Position } from '../../source/error.ts';
import type { Expression, ExpressionOf, Routine, Variable } from '../../types/tree.ts';
import type { Scalar, Type } from '../../types/type.ts';
import type { Flow } from '../ir/flow.ts';
import type { Value } from '../ir/form.ts';

/** One scalar operation, and the value that it gave. */
export interface Step {
  /** An operator, `[]` for an index and its count, or the type that a float is converted to. */
  name: string;
  scalar: Scalar;
  operands: Value[];
  result: Value;
  /** In the shader's own text, even if the operation lies in a built-in function. */
  at: Position;
  /** The call of that function. */
  within?: ExpressionOf<'call'>;
}

interface Assignment {
  /** The variable, or `return`. */
  name: string;
  type: Type;
  at: Position;
  /** How many calls and loops lie around it. */
  depth: number;
  /** All of the variable, unless it is large: then the part that was assigned to. */
  values: Value[];
  /** For such a part, where in the variable it starts. */
  part?: { type: Type; start: Value };
}

/** Watches a shader being lowered, and may add to it or replace what it computes. Lint and tracing are probes. */
export interface Probe {
  step?(step: Step): Value;
  /** A call of a built-in function from the shader's own text. */
  builtIn?(call: ExpressionOf<'call'>, args: Value[][], result: Value[]): Value[];
  expression?(expression: Expression, values: Value[]): Value[];
  /** What one of the shader's variables, or the result of one of its functions, holds before it is written. */
  unwritten?(holder: Variable | Routine, type: Type): Value[];
  assigned?(assignment: Assignment): void;
  /** A call or a loop begins, or a loop goes round again. `depth` counts the calls and loops around it. */
  entered?(kind: 'call' | 'loop' | 'iteration', name: string, at: Position, depth: number): void;
  output?(colour: Value[]): Value[];
}

export type MakeProbe = (flow: Flow) => Probe;
