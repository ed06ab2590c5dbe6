import type { Dialect, Edition } from '../preprocessor/rules.ts';
import { fail, type Position } from '../source/error.ts';
import { checkLimit } from '../source/limits.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { Expression, Precision, Routine, Variable } from './tree.ts';
import { builtInType, type Type } from './type.ts';

/** What a name stands for. A uniform block's name stands for nothing, but is taken. */
interface Meaning {
  variable?: Variable;
  type?: Type;
  routines?: Routine[];
  precision?: Precision;
}

/** What the checker takes from the compiler. */
export interface Language extends Edition {
  /** The overloads of a built-in function. */
  builtIns(name: string): readonly Routine[];
  /** Whether a shader may declare a function that has a built-in's name, with parameters of these types. */
  mayOverload(name: string, types: readonly Type[]): boolean;
  /** The scalars of a constant expression. */
  evaluate(expression: Expression): number[];
}

/** The way from the syntax tree to the typed one, for passes that edit the first by what the second knows. */
export class Typing {
  readonly expressions = new Map<Syntax.Expression, Expression>();
  readonly variables = new Map<Syntax.Declarator, Variable>();
  /** The variables that some expression names. */
  readonly used = new Set<Variable>();
  /** What desktop GLSL converts unasked, and to which type. */
  readonly conversions = new Map<Expression, Type>();

  /** The function that a node calls, if it is such a call. */
  calleeOf(node: Syntax.Node): Routine | undefined {
    const typed = node.kind === 'call' ? this.expressions.get(node) : undefined;
    return typed?.kind === 'call' ? typed.routine : undefined;
  }
}

interface Scope {
  /** Under `precision float` and the like, it holds the default precisions too. */
  names: Map<string, Meaning>;
  outer?: Scope;
}

/** Where the checker is: the scopes around it, and the function that it is in. */
export class Context {
  readonly language: Language;
  /** With one, only what translating needs is checked. Qualifiers, precision and sizes are left to the driver. */
  readonly dialect?: Dialect;
  readonly typing?: Typing;
  routine?: Routine;
  /** The loops and switches around this statement. */
  readonly enclosing: ('loop' | 'switch')[] = [];
  hasReturned = false;

  #scope: Scope = { names: new Map() };

  constructor(language: Language, typing?: Typing) {
    this.language = language;
    this.dialect = language.dialect;
    this.typing = typing;
    this.setPrecision('int', 'mediump');
    this.setPrecision('sampler2D', 'lowp');
    this.setPrecision('samplerCube', 'lowp');
  }

  get isOld(): boolean {
    return this.language.version === 100;
  }

  needs300(at: Position, what: string): void {
    if (this.isOld) fail(at, `${what} needs "#version 300 es".`);
  }

  checkSize(scalars: number, at: Position): void {
    if (!this.dialect) checkLimit('values', scalars, at);
  }

  scoped<T>(check: () => T): T {
    const outer = this.#scope;
    this.#scope = { names: new Map(), outer };
    const result = check();
    this.#scope = outer;
    return result;
  }

  find(name: string): Meaning | undefined {
    for (let scope: Scope | undefined = this.#scope; scope; scope = scope.outer) {
      const meaning = scope.names.get(name);
      if (meaning) return meaning;
    }
    return undefined;
  }

  findType(name: string): Type | undefined {
    const meaning = this.find(name);
    if (meaning) return meaning.type;
    return this.isOld && /^(u|isampler|mat.x|sampler(2DArray|CubeShadow))/.test(name)
      ? undefined
      : builtInType(name);
  }

  /** For the language's own names, which skip the checks. */
  provide(name: string, meaning: Meaning): void {
    this.#scope.names.set(name, meaning);
  }

  declare(name: string, at: Position, meaning: Meaning): void {
    if (!this.dialect) checkName(name, at);
    if (this.#scope.names.has(name)) fail(at, `"${name}" is already declared here.`);
    this.provide(name, meaning);
  }

  setPrecision(type: string, precision: Precision): void {
    this.provide(`precision ${type}`, { precision });
  }

  precisionOf(type: string): Precision | undefined {
    return this.find(`precision ${type}`)?.precision;
  }
}

export function checkName(name: string, at: Position): void {
  const reserved = /^(gl_|_?webgl_)|__/.exec(name)?.[0];
  const where = reserved === '__' ? 'with' : 'that begin';
  if (reserved) fail(at, `"${name}" is reserved, as are all names ${where} "${reserved}".`);
}
