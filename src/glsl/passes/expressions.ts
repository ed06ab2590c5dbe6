// Reads expressions for their types, and wraps the integers that desktop GLSL would convert unasked.

import { PRECEDENCE } from '../preprocessor/operators.ts';
import { wordsOf } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import { FRAG_COLOR } from './names.ts';
import { isName, type Token } from './tokens.ts';
import { isBuiltInType, type Scalar, shapeOf } from './types.ts';

/** A stretch of tokens, both ends included. An array's type ends in `[]`. */
interface Expression {
  type?: string;
  first: number;
  last: number;
}

const DEEPEST = 600;
/** Each converts to those after it. */
const LADDER: readonly (Scalar | undefined)[] = ['int', 'uint', 'float'];

const TAKES_FLOATS =
  /^(radians|degrees|a?(sin|cos|tan)h?|pow|exp2?|log2?|(inverse)?sqrt|floor|ceil|trunc|round(Even)?|fract|mod|mix|(smooth)?step|length|distance|dot|cross|normalize|faceforward|reflect|refract|dFd[xy]|fwidth|inverse|transpose|determinant|texture(Proj)?(Lod|Grad)?)$/;
const TAKES_ANY_NUMBERS = /^(abs|sign|min|max|clamp|(lessThan|greaterThan)(Equal)?|(notE|e)qual)$/;
const RESULTS: readonly [name: RegExp, type: string | undefined][] = [
  [/^(length|distance|dot|determinant)$/, 'float'],
  [/^textureSize$/, 'ivec2'],
  [/^tex(ture|el)/, 'vec4'],
  [/Than|qual$/, undefined],
];

const rungOf = (type = ''): number => LADDER.indexOf(shapeOf(type)?.scalar);
const lengthOf = (type = ''): number => shapeOf(type)?.length ?? 0;
const typeFor = (scalar: Scalar, length: number): string =>
  length === 1 ? scalar : `${scalar === 'float' ? '' : scalar[0]}vec${length}`;
const longest = (parts: readonly Expression[]): string | undefined =>
  parts.every(({ type }) => type)
    ? parts.toSorted((a, b) => lengthOf(b.type) - lengthOf(a.type))[0]?.type
    : undefined;

export class ExpressionReader {
  protected at = 0;
  protected readonly tokens: readonly Token[];
  protected readonly scopes = [
    new Map([
      ['diptych_coord', 'vec4'],
      [FRAG_COLOR, 'vec4'],
    ]),
  ];
  protected readonly structs = new Map<string, Map<string, string>>();
  protected readonly functions = new Map<string, { params: string[]; returned: string }[]>();
  readonly #written: { before: string[]; text: string; closers: number }[];
  #depth = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
    this.#written = tokens.map(({ text }) => ({ before: [], text, closers: 0 }));
  }

  get word(): string | undefined {
    return this.tokens[this.at]?.text;
  }

  edited(): Token[] {
    return this.#written.flatMap(({ before, text, closers }, at) =>
      [...before, ...wordsOf(text), ...')'.repeat(closers)].map((word) => ({
        text: word,
        line: this.tokens[at].line,
      })),
    );
  }

  protected replace(at: number, text: string): void {
    if (this.#written[at]) this.#written[at].text = text;
  }

  protected take(word: string): boolean {
    if (this.word !== word) return false;
    this.at++;
    return true;
  }

  protected isType(name: string): boolean {
    return isBuiltInType(name) || this.structs.has(name);
  }

  protected nested<T>(read: () => T): T {
    if (++this.#depth > DEEPEST) fail(this.tokens[this.at - 1], 'The code is nested too deeply.', 'limit');
    const result = read();
    this.#depth--;
    return result;
  }

  /** Converts to the scalar type of `wanted`, where desktop GLSL would. */
  protected convert(expression: Expression, wanted: string | undefined): void {
    const [from, to] = [rungOf(expression.type), rungOf(wanted)];
    if (from < 0 || from >= to) return;
    expression.type = typeFor(LADDER[to] as Scalar, lengthOf(expression.type));
    this.#written[expression.first].before.unshift(expression.type, '(');
    this.#written[expression.last].closers++;
  }

  protected elementOf(type = ''): string | undefined {
    if (type.endsWith('[]')) return type.slice(0, -2);
    return type.startsWith('mat') ? `vec${type.at(-1)}` : shapeOf(type)?.scalar;
  }

  protected expression(): Expression {
    let result = this.assignment();
    while (this.take(',')) result = this.#since(result.first, this.assignment().type);
    return result;
  }

  protected assignment(): Expression {
    return this.nested(() => {
      const left = this.#binary(0);
      if (this.take('?')) {
        const yes = this.expression();
        this.take(':');
        return this.#since(left.first, this.#unify([yes, this.assignment()]));
      }
      const operator = this.word ?? '';
      if (!/^([-+*/%&|^]|<<|>>)?=$/.test(operator)) return left;
      this.at++;
      const right = this.assignment();
      if (operator.length < 3) this.convert(right, left.type);
      return this.#since(left.first, left.type);
    });
  }

  #since(first: number, type: string | undefined): Expression {
    return { type, first, last: Math.min(this.at, this.tokens.length) - 1 };
  }

  #unify(parts: Expression[]): string | undefined {
    const highest = LADDER[Math.max(...parts.map(({ type }) => rungOf(type)))];
    for (const part of parts) this.convert(part, highest);
    return longest(parts);
  }

  #binary(above: number): Expression {
    let left = this.#unary();
    for (
      let level = PRECEDENCE.get(this.word ?? '');
      level && level > above;
      level = PRECEDENCE.get(this.word ?? '')
    ) {
      const operator = this.tokens[this.at++].text;
      const parts = [left, this.#binary(level)];
      const type = /^(<<|>>)$/.test(operator) ? left.type : this.#unify(parts);
      const vector =
        operator === '*' && type?.startsWith('mat')
          ? parts.find((part) => part.type?.startsWith('vec'))
          : undefined;
      left = this.#since(
        left.first,
        /^([<>]=?|[=!]=|&&|\|\||\^\^)$/.test(operator) ? 'bool' : (vector?.type ?? type),
      );
    }
    return left;
  }

  #unary(): Expression {
    const first = this.at;
    while (/^([-+!~]|\+\+|--)$/.test(this.word ?? '')) this.at++;
    let type = this.#primary();
    for (;;) {
      if (this.take('[')) {
        this.expression();
        this.take(']');
        type = this.elementOf(type);
      } else if (this.take('.')) type = this.#field(type, this.tokens[this.at++]?.text ?? '');
      else if (!this.take('++') && !this.take('--')) return this.#since(first, type);
    }
  }

  #field(type: string | undefined, name: string): string | undefined {
    if (this.take('(') && this.take(')')) return 'int';
    const scalar = shapeOf(type ?? '')?.scalar;
    return scalar ? typeFor(scalar, name.length) : this.structs.get(type ?? '')?.get(name);
  }

  #primary(): string | undefined {
    const word = this.tokens[this.at++]?.text ?? '';
    if (word === '(') {
      const { type } = this.expression();
      this.take(')');
      return type;
    }
    if (/^(0x[\da-f]+|\d+)u?$/i.test(word)) return /u$/i.test(word) ? 'uint' : 'int';
    if (!isName(word)) return /^\.?\d/.test(word) ? 'float' : undefined;

    const isArray = this.isType(word) && this.take('[');
    while (isArray && this.word !== undefined && !this.take(']')) this.at++;
    if (!this.take('(')) return this.scopes.findLast((scope) => scope.has(word))?.get(word);
    const args: Expression[] = [];
    while (this.word !== undefined && !this.take(')')) {
      args.push(this.assignment());
      this.take(',');
    }
    if (!isArray) return this.#call(word, args);
    for (const arg of args) this.convert(arg, word);
    return `${word}[]`;
  }

  #call(name: string, args: Expression[]): string | undefined {
    const members = this.structs.get(name);
    const overloads = members
      ? [{ params: [...members.values()], returned: name }]
      : (this.functions.get(name) ?? []);
    const stepsTo = (wanted: string, { type = wanted }: Expression) =>
      type === wanted
        ? 0
        : lengthOf(type) === lengthOf(wanted) && rungOf(type) >= 0 && rungOf(type) < rungOf(wanted)
          ? 1
          : Infinity;
    const [best] = overloads
      .filter(({ params }) => params.length === args.length)
      .map((overload) => ({
        ...overload,
        cost: args.reduce((sum, arg, i) => sum + stepsTo(overload.params[i], arg), 0),
      }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    if (best) {
      for (const [i, arg] of args.entries()) this.convert(arg, best.params[i]);
      return best.returned;
    }

    if (isBuiltInType(name)) return name;
    if (name === 'stage' || TAKES_FLOATS.test(name)) for (const arg of args) this.convert(arg, 'float');
    else if (TAKES_ANY_NUMBERS.test(name)) this.#unify(args);
    else if (!/^tex/.test(name)) return undefined;
    const fixed = RESULTS.find(([pattern]) => pattern.test(name));
    return fixed ? fixed[1] : longest(args);
  }
}
