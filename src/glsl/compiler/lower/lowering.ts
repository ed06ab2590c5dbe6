import type { Expression, ExpressionOf, Routine, Statement, Variable } from '../../types/tree.ts';
import type { Flow, Label } from '../ir/flow.ts';
import type { Value } from '../ir/form.ts';
import type { Probe } from './probe.ts';

/** Where a variable's scalars are. */
export type Store =
  | { kind: 'fixed'; values: Value[] }
  /** They change, and the flow keeps track of them. */
  | { kind: 'flowing'; variable: Variable }
  /** In memory: a word for each scalar, the same for every pixel, or a vector of four pixels' own. */
  | { kind: 'shared' | 'private'; address: number };

/** What depends on where in the program the lowering is. */
export interface Setting {
  routine?: Routine;
  onReturn?: Label;
  onBreak?: Label;
  onContinue?: Label;
  onDiscard?: Label;
  /** The call in the shader's own text that led into a built-in function. */
  builtIn?: ExpressionOf<'call'>;
  /** Inside a built-in whose own arithmetic is no concern of a probe. */
  isSealed?: boolean;
  /** How many calls and loops lie around it. */
  depth: number;
  /** The size to which a loop here may be unrolled. */
  unrollBudget: number;
  /** What is lowered here is only being measured. */
  isTrial?: boolean;
}

/** What the parts of the lowering share. They reach each other through it, since expressions and statements nest. */
export interface Lowering {
  flow: Flow;
  probe: Probe;
  setting: Setting;
  stores: Map<Variable, Store>;
  /** The addresses of lists of constants, and of variables that are kept in memory. */
  addresses: Map<Value[] | Variable, number>;
  expression(expression: Expression): Value[];
  statements(statements: readonly Statement[]): void;
}

export function withSetting<T>(lowering: Lowering, change: Partial<Setting>, lower: () => T): T {
  const { setting } = lowering;
  lowering.setting = { ...setting, ...change };
  const result = lower();
  lowering.setting = setting;
  return result;
}
