// A shader's top level is where dialects differ: what comes in, what goes out, and when globals get their values.
import { fail } from '../source/error.ts';
import { SEVERAL_BUFFERS } from './refusals.ts';
import { type Declaration, declare, functionNameOf, readDeclaration } from './statements.ts';
import type { Token } from './tokens.ts';
import { UniformList } from './uniforms.ts';

/** Rewrites top-level statements as ES 3.00, with inputs and outputs as plain variables for the wrapper to serve. */
export class Globals {
  readonly uniforms = new UniformList();
  /** What a vertex shader would have given. */
  readonly varyings: { name: Token; type: string }[] = [];
  readonly outputs: { name: Token; type: string }[] = [];
  readonly functions = new Set<string>();
  readonly variables = new Set<string>();
  /** Functions that give globals their values, to be called in this order. */
  readonly initialisers: string[] = [];

  readonly #constants = new Set<string>();

  rewrite(statement: Token[]): Token[] {
    const name = functionNameOf(statement);
    if (name?.text === 'mainImage' && this.functions.has(name.text))
      fail(name, `This is a second mainImage. ${SEVERAL_BUFFERS}`, 'unsupported');
    if (name) this.functions.add(name.text);
    // An empty statement is an error at the top level of ES, and `invariant x;` would name a plain variable.
    if (statement[0].text === ';' || (statement[0].text === 'invariant' && statement.length === 3)) return [];

    const declaration = readDeclaration(statement);
    if (!declaration && /^(uniform|varying|in|out|layout)$/.test(statement[0].text))
      fail(statement[0], 'This declaration has a syntax error. Is a semicolon missing?');
    if (!declaration) return statement;
    const { qualifiers, type, declarators, members = [], isBlock } = declaration;
    const has = (qualifier: string) => qualifiers.includes(qualifier);
    this.uniforms.note(declaration);
    for (const each of isBlock && declarators.length === 0 ? members : [declaration])
      for (const { name } of each.declarators)
        (has('const') ? this.#constants : this.variables).add(name.text);

    if (has('uniform')) return this.#uniform(declaration);
    if (has('out') || has('in') || has('varying')) {
      if (isBlock) fail(type, 'Blocks of inputs or outputs are not supported.', 'unsupported');
      (has('out') ? this.outputs : this.varyings).push(
        ...declarators.map(({ name }) => ({ name, type: type.text })),
      );
      return declare('', declaration);
    }
    const isLate =
      !has('const') && declarators.some(({ value }) => value?.some(({ text }) => this.#isUnknownYet(text)));
    return isLate ? [...structOf(declaration), ...this.#initialiseLate(declaration)] : statement;
  }

  declares(name: string): boolean {
    return this.variables.has(name) || this.#constants.has(name);
  }

  #uniform(declaration: Declaration): Token[] {
    const { declarators, members = [], isBlock } = declaration;
    if (isBlock && declarators.length === 0) return members.flatMap((member) => this.#uniform(member));
    // A block with an instance name is read just as a struct is.
    this.uniforms.add(declaration, '', isBlock ? declarators[0].name.text.length + 1 : 0);
    return [...structOf(declaration), ...declare('uniform', declaration)];
  }

  #isUnknownYet(word: string): boolean {
    return this.variables.has(word) || this.functions.has(word) || /^(gl_|diptych_coord$)/.test(word);
  }

  /** ES 3.00 wants a global's value constant, where ES 1.00 and desktop drivers take uniforms and coordinates. */
  #initialiseLate(declaration: Declaration): Token[] {
    const word = (text: string): Token => ({ text, line: declaration.type.line });
    const initialiser = `diptych_start${this.initialisers.length}`;
    this.initialisers.push(initialiser);
    const assignments = declaration.declarators.flatMap(({ name, value }) =>
      value ? [name, word('='), ...value, word(';')] : [],
    );
    return [...declare('', declaration), word(`void ${initialiser}() {`), ...assignments, word('}')];
  }
}

function structOf({ type, members }: Declaration): Token[] {
  if (!members) return [];
  const word = (text: string): Token => ({ text, line: type.line });
  return [word(`struct ${type.text} {`), ...members.flatMap((member) => declare('', member)), word('};')];
}
