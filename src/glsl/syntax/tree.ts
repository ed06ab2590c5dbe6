// A shader as it is written. Names are not yet resolved, and nothing has a type.

import type { Token } from '../preprocessor/tokens.ts';

/** The tokens that something is made of, both ends included. */
export interface Span {
  first: Token;
  last: Token;
}

/** `at` is where a message about it points: its name or its operator. */
type Placed = Span & { at: Token };

/** `[3]`, or `[]` with the length left to the initialiser. */
export interface Brackets extends Placed {
  length?: Expression;
}

export type Expression = Placed &
  (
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
    /** Desktop GLSL's initial value in braces. */
    | { kind: 'list'; args: Expression[] }
  );

export interface Qualifier extends Placed {
  text: string;
  layout?: { name: Token; value?: Expression }[];
}

export interface TypeName extends Span {
  at: Token;
  qualifiers: Qualifier[];
  /** Empty for a struct without one. */
  name: string;
  /** There if this defines a struct. */
  members?: Variables[];
  array?: Brackets;
}

export interface Declarator extends Placed {
  /** Empty for a parameter without one. */
  name: string;
  array?: Brackets;
  initial?: Expression;
}

export interface Variables extends Placed {
  kind: 'variables';
  type: TypeName;
  names: Declarator[];
}

export interface Prototype extends Placed {
  kind: 'function';
  returns: TypeName;
  name: string;
  parameters: (Declarator & { type: TypeName })[];
  body?: NodeOf<'block'>;
}

export type Declaration =
  | Variables
  | Prototype
  | (Placed &
      (
        | { kind: 'precision'; type: TypeName }
        | { kind: 'uniformBlock'; type: TypeName; instance?: Declarator }
        /** `layout(std140) uniform;`, `invariant name;`, or a semicolon by itself. */
        | { kind: 'qualifiers'; qualifiers: Qualifier[]; names: Token[] }
      ));

export interface Loop extends Placed {
  kind: 'loop';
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
  | (Placed &
      (
        | { kind: 'block'; body: Statement[] }
        | { kind: 'expression'; expression?: Expression }
        | { kind: 'if'; condition: Expression; yes: Statement; no?: Statement }
        | { kind: 'switch'; selector: Expression; body: Statement[] }
        | { kind: 'case'; label?: Expression }
        | { kind: 'return'; value?: Expression }
        | { kind: 'break' | 'continue' | 'discard' }
        /** `stage("name", value);`, which is Diptych's own. */
        | { kind: 'stage'; name: string; value: Expression }
      ));

export type Node = Statement | Expression;
export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>;

/** A node before the parser has come to its end. */
export type Open<T> = T extends unknown ? Omit<T, keyof Span> : never;

export const qualifierOf = ({ qualifiers }: TypeName, text: string): Qualifier | undefined =>
  qualifiers.find((qualifier) => qualifier.text === text);

export const contains = (outer: Span, inner: Span): boolean =>
  outer.first.index <= inner.first.index && inner.last.index <= outer.last.index;

/** The variables that a declaration brings into its scope. */
export function declaratorsOf(node: Node): Declarator[] {
  if (node.kind === 'variables') return node.names;
  if (node.kind !== 'uniformBlock') return [];
  return node.instance ? [node.instance] : (node.type.members ?? []).flatMap(({ names }) => names);
}

/** The name that `v`, `v.x` or `v[i].field` is part of. */
export function rootOf(expression: Expression): NodeOf<'name'> | undefined {
  if (expression.kind === 'name') return expression;
  return 'base' in expression ? rootOf(expression.base) : undefined;
}
