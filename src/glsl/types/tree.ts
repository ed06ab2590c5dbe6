// A shader that is known to be valid: every name is resolved, and every expression has its type.
import type { Position } from '../source/error.ts';
import type { Type } from './type.ts';

export type Precision = 'lowp' | 'mediump' | 'highp';

export interface Variable {
  name: string;
  type: Type;
  at: Position;
  /** An `input` comes from the pipeline and an `output` goes to it. `in`, `out` and `inout` are parameters. */
  storage: 'plain' | 'const' | 'uniform' | 'input' | 'output' | 'in' | 'out' | 'inout';
  readOnly?: boolean;
  precision?: Precision;
  /** The value of a `const`, or the one that a uniform starts with. */
  value?: Expression;
  /** An output's `layout(location = …)`. */
  location?: number;
  /** Something assigns to it, besides its declaration. */
  written?: boolean;
  /** One of its arrays takes an index that is no constant expression. */
  indexed?: boolean;
}

export interface Routine {
  name: string;
  at: Position;
  returns: Type;
  parameters: Variable[];
  precision?: Precision;
  /** A built-in without one is a single operation, or applies `scalarForm` to each component. */
  body?: Statement[];
  builtIn?: boolean;
  scalarForm?: Routine;
  /** A built-in whose arithmetic is this compiler's own, and says nothing of any GPU's. */
  isSealed?: boolean;
  /** A built-in whose `if`s are worth real branches. The others compute both arms, and can be hoisted whole. */
  branches?: boolean;
  /** The shader's own functions that it calls, and where. */
  calls: Map<Routine, Position>;
}

export type Expression = { type: Type; at: Position; constant: boolean } & (
  | { kind: 'literal'; value: number }
  | { kind: 'variable'; variable: Variable }
  | { kind: 'field'; base: Expression; name: string; offset: number }
  | { kind: 'swizzle'; base: Expression; components: number[] }
  | { kind: 'index'; base: Expression; index: Expression }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  /** `operator` is empty for plain `=`. With `postfix`, the result is the value from before. */
  | { kind: 'assign'; operator: string; target: Expression; value: Expression; postfix?: boolean }
  | { kind: 'choice'; condition: Expression; yes: Expression; no: Expression }
  | { kind: 'construct'; args: Expression[] }
  | { kind: 'call'; routine: Routine; args: Expression[] }
);

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export interface Case {
  /** Missing for `default`. */
  label?: number;
  body: Statement[];
}

export type Statement = { at: Position } & (
  | { kind: 'declare'; variable: Variable; initial?: Expression }
  | { kind: 'expression'; expression: Expression }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'if'; condition: Expression; yes: Statement[]; no: Statement[] }
  | { kind: 'loop'; condition?: Expression; step?: Expression; body: Statement[]; testsLast?: boolean }
  | { kind: 'switch'; selector: Expression; cases: Case[] }
  | { kind: 'return'; value?: Expression }
  | { kind: 'break' | 'continue' | 'discard' }
);

export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

export interface Shader {
  /** The declarations of the global variables, the language's own included. */
  globals: StatementOf<'declare'>[];
  main: Routine;
  /** Where the colour is left, if the shader has anywhere. */
  colour?: Variable;
}

export const variablesOf = (statements: readonly Statement[]): Variable[] =>
  statements.filter((node) => node.kind === 'declare').map(({ variable }) => variable);

/** The variable that `v`, `v.x` or `v[i].field` is part of. */
export function rootOf(expression: Expression): Variable | undefined {
  if (expression.kind === 'variable') return expression.variable;
  return 'base' in expression ? rootOf(expression.base) : undefined;
}

type Node = Expression | Statement;
type Children = (Node | undefined)[];

const CHILDREN: { [Kind in Node['kind']]?: (node: Extract<Node, { kind: Kind }>) => Children } = {
  field: ({ base }) => [base],
  swizzle: ({ base }) => [base],
  index: ({ base, index }) => [base, index],
  unary: ({ operand }) => [operand],
  binary: ({ left, right }) => [left, right],
  assign: ({ target, value }) => [target, value],
  choice: ({ condition, yes, no }) => [condition, yes, no],
  construct: ({ args }) => args,
  call: ({ args }) => args,
  declare: ({ initial }) => [initial],
  expression: ({ expression }) => [expression],
  block: ({ body }) => body,
  if: ({ condition, yes, no }) => [condition, ...yes, ...no],
  loop: ({ condition, step, body }) => [condition, step, ...body],
  switch: ({ selector, cases }) => [selector, ...cases.flatMap(({ body }) => body)],
  return: ({ value }) => [value],
};

export const childrenOf = (node: Node): Children => CHILDREN[node.kind]?.(node as never) ?? [];
