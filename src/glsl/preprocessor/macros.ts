import { fail } from '../source/error.ts';
import type { Rules } from './rules.ts';
import { expected, expectName, quote, spellingOf, type Token } from './tokens.ts';

interface Macro {
  at: Token;
  /** Missing for a macro without brackets. */
  parameters?: string[];
  body: Token[];
  isUsed?: boolean;
}

const spelling = ({ parameters, body }: Macro): string => `${parameters}:${spellingOf(body)}`;

/** The macros in force, and their expansion. */
export class Macros {
  /** Those that the language defines. */
  readonly predefined = new Map<string, number>([['__FILE__', 0]]);

  readonly #defined = new Map<string, Macro>();
  readonly #expanding = new Set<string>();
  readonly #rules: Rules;
  #produced = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  has(name: string): boolean {
    return this.#defined.has(name) || this.predefined.has(name) || name === '__LINE__';
  }

  /** One that the shader defines: where it does, and whether it has been expanded since. */
  definitionOf(name: string): Readonly<Pick<Macro, 'at' | 'isUsed'>> | undefined {
    return this.#defined.get(name);
  }

  /** Takes the tokens after `#define`, up to and with the line's end. */
  define([name, ...rest]: Token[]): void {
    const { isStrict } = this.#rules;
    this.#release(name);
    if (isStrict && (name.text.startsWith('GL_') || name.text === 'defined'))
      fail(name, `The name "${name.text}" is reserved.`);
    const macro = { at: name, ...parametersAndBody(rest) };
    const earlier = this.#defined.get(name.text);
    if (isStrict && earlier && spelling(earlier) !== spelling(macro))
      fail(name, `The macro "${name.text}" is already defined as something else.`);
    this.#defined.set(name.text, macro);
  }

  undefine(name: Token): void {
    this.#release(name);
    this.#defined.delete(name.text);
  }

  /** `end` is the token that follows the list. */
  expandList(tokens: readonly Token[], end: Token, depth = 0): Token[] {
    let index = 0;
    return this.expand(() => tokens[index++] ?? { ...end, kind: 'end' }, depth);
  }

  /** Reads `source` to its end, and gives its expansion. */
  expand(source: () => Token, depth = 0): Token[] {
    const result: Token[] = [];
    const open: { name: string; rest: Token[] }[] = [];
    let ahead: Token | undefined;
    const next = (): Token => {
      let token = ahead;
      ahead = undefined;
      while (!token && open.length > 0) {
        const { name, rest } = open[open.length - 1];
        token = rest.pop();
        if (token) break;
        this.#expanding.delete(name);
        open.pop();
      }
      token ??= source();
      return this.#expanding.has(token.text) ? { ...token, frozen: true } : token;
    };

    for (let token = next(); token.kind !== 'end'; token = next()) {
      const macro = token.frozen ? undefined : this.#defined.get(token.text);
      if (macro?.parameters) ahead = next();
      if (!macro || (ahead && ahead.text !== '(')) {
        const value = token.text === '__LINE__' ? token.lineNumber : this.predefined.get(token.text);
        result.push(value === undefined ? token : { ...token, kind: 'number', text: String(value) });
        continue;
      }
      this.#rules.checkLimit('nesting', depth + open.length, token);
      macro.isUsed = true;
      const rest = this.#replace(token, macro, next, depth).reverse();
      open.push({ name: token.text, rest });
      this.#expanding.add(token.text);
    }
    return result;
  }

  /** A macro's body with its arguments in place. Its own tokens stand where the macro was used. */
  #replace(use: Token, { parameters, body }: Macro, next: () => Token, depth: number): Token[] {
    const { given, close } = parameters
      ? readArguments(use, parameters.length, next)
      : { given: [] as Token[][], close: use };
    const expanded = given.map((tokens) => {
      this.#count(tokens.length, use);
      return this.expandList(tokens, close, depth + 1);
    });
    const place = { line: use.line, column: use.column, lineNumber: close.lineNumber, isExpanded: true };
    this.#count(1, use);
    const pastes = (at: number) => !this.#rules.isStrict && body[at]?.text === '##';
    const parts: Token[][] = [];
    body.forEach((token, at) => {
      if (pastes(at)) return;
      const values = pastes(at - 1) || pastes(at + 1) ? given : expanded;
      const argument = values[parameters?.indexOf(token.text) ?? -1];
      // An argument may stand in several places, and the passes must tell those apart.
      const tokens = argument?.map((each) => ({ ...each, isExpanded: true })) ?? [{ ...token, ...place }];
      this.#count(tokens.length, use);
      parts.push(pastes(at - 1) ? this.#paste(parts.pop() ?? [], tokens, use) : tokens);
    });
    return parts.flat();
  }

  #paste(left: Token[], right: Token[], use: Token): Token[] {
    const last = left.at(-1);
    if (!last || right.length === 0) return [...left, ...right];
    const text = last.text + right[0].text;
    // A word can double at every level, as a list can.
    this.#count(text.length >> 4, use);
    return [...left.slice(0, -1), { ...last, text, frozen: false }, ...right.slice(1)];
  }

  #count(tokens: number, use: Token): void {
    this.#produced += tokens;
    this.#rules.checkLimit('tokens', this.#produced, use);
  }

  /** Frees a name of the language's own meaning, where that is allowed. */
  #release(name: Token): void {
    if (!this.has(expectName(name)) || this.#defined.has(name.text)) return;
    if (this.#rules.isStrict)
      fail(name, `The macro "${name.text}" belongs to the language, and cannot be changed.`);
    this.predefined.delete(name.text);
  }
}

/** Takes the tokens after a macro's name, up to and with the line's end. */
function parametersAndBody(line: Token[]): Pick<Macro, 'parameters' | 'body'> {
  if (line[0].text !== '(' || line[0].spaced) return { body: line.slice(0, -1) };
  const parameters: string[] = [];
  let at = line[1].text === ')' ? 1 : 0;
  while (line[at].text !== ')') {
    const parameter = line[at + 1];
    if (parameter.kind !== 'name') expected('a parameter', parameter);
    if (parameters.includes(parameter.text)) fail(parameter, `Two parameters are named ${quote(parameter)}.`);
    parameters.push(parameter.text);
    at += 2;
    if (line[at].text !== ',' && line[at].text !== ')') expected('"," or ")"', line[at]);
  }
  return { parameters, body: line.slice(at + 1, -1) };
}

function readArguments(use: Token, count: number, next: () => Token): { given: Token[][]; close: Token } {
  const given: Token[][] = [[]];
  next();
  for (let depth = 0; ; ) {
    const token = next();
    if (token.kind === 'end') fail(use, `The arguments of the macro "${use.text}" are never closed.`);
    if (token.text === '(') depth++;
    if (token.text === ')' && depth-- === 0) {
      if (count === 0 && given.length === 1 && given[0].length === 0) given.pop();
      if (given.length !== count)
        fail(use, `The macro "${use.text}" takes ${count} arguments, but is given ${given.length}.`);
      return { given, close: token };
    }
    if (token.text === ',' && depth === 0) given.push([]);
    else given[given.length - 1].push(token);
  }
}
