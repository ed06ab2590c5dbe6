// A shader as it is written. Names are not yet resolved, and nothing has a type.

import type { Token } from '../preprocessor/tokens.ts';
import type { Position } from '../source/error.ts';

/** `[3]`, or `[]` with the length left to the initialiser. */
export interface Brackets {
  at: Position;
  length?: Expression;
}

export type Expression = { at: Position } & (
  | { kind: 'literal'; type: 'float' | 'int' | 'uint' | 'bool'; value: number }
  | { kind: 'name'; name: string }
  | { kind: 'call'; name: string; array?: Brackets; args: Expression[] }
  | { kind: 'field'; base: Expression; name: string }
  | { kind: 'length'; base: Expression }
  | { kind: 'index'; base: Expression; index: Expression }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'step'; operator: string; target: Expression; postfix: boolean }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'assign'; operator: string; target: Expression; value: Expression }
  | { kind: 'choice'; condition: Expression; yes: Expression; no: Expression }
);

export interface Qualifier extends Position {
  text: string;
  layout?: { name: Token; value?: number }[];
}

export interface TypeName {
  at: Position;
  qualifiers: Qualifier[];
  /** Empty for a struct without one. */
  name: string;
  /** There if this defines a struct. */
  members?: Variables[];
  array?: Brackets;
}

export interface Declarator {
  at: Position;
  /** Empty for a parameter without one. */
  name: string;
  array?: Brackets;
  initial?: Expression;
}

export interface Variables {
  kind: 'variables';
  at: Position;
  type: TypeName;
  names: Declarator[];
}

export interface Prototype {
  kind: 'function';
  at: Position;
  returns: TypeName;
  name: string;
  parameters: (Declarator & { type: TypeName })[];
  body?: Statement[];
}

export type Declaration =
  | Variables
  | Prototype
  | { kind: 'precision'; at: Position; type: TypeName }
  | { kind: 'uniformBlock'; at: Position; type: TypeName; instance?: Declarator }
  /** `layout(std140) uniform;` or `invariant name;` */
  | { kind: 'qualifiers'; at: Position; qualifiers: Qualifier[]; names: Token[] };

export interface Loop {
  kind: 'loop';
  at: Position;
  start?: Statement;
  condition?: Expression | Variables;
  step?: Expression;
  body: Statement;
  /** A `do` loop. */
  testsLast?: boolean;
}

export type Statement =
  | Declaration
  | Loop
  | ({ at: Position } & (
      | { kind: 'block'; body: Statement[] }
      | { kind: 'expression'; expression?: Expression }
      | { kind: 'if'; condition: Expression; yes: Statement; no?: Statement }
      | { kind: 'switch'; selector: Expression; body: Statement[] }
      | { kind: 'case'; label?: Expression }
      | { kind: 'return'; value?: Expression }
      | { kind: 'break' | 'continue' | 'discard' }
    ));
