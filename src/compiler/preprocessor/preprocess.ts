import { fail } from '../error.ts';
import { checkLimit } from '../limits.ts';
import { evaluateLine } from './integers.ts';
import { Macros } from './macros.ts';
import { quote, type Token, tokenise } from './tokens.ts';

export type Version = 100 | 300;

export interface Preprocessed {
  version: Version;
  /** Those that the shader turns on. */
  extensions: ReadonlySet<string>;
  tokens: Token[];
}

/** What GLSL ES 1.00 needs an extension for, and 3.00 has built in. */
const EXTENSIONS = ['GL_OES_standard_derivatives', 'GL_EXT_shader_texture_lod', 'GL_EXT_frag_depth'];

interface Conditional {
  start: Token;
  /** `waiting` for a branch to take, `taking` one, or `done` with all of them. */
  state: 'waiting' | 'taking' | 'done';
  hasElse?: boolean;
  /** It lies in text that is left out, where only its nesting counts. */
  ignored: boolean;
}

/** Obeys the directives, and expands the macros. */
export const preprocess = (source: string): Preprocessed => new Preprocessor(tokenise(source)).run();

class Preprocessor {
  readonly #input: Token[];
  readonly #macros = new Macros();
  readonly #open: Conditional[] = [];
  readonly #extensions = new Set<string>();
  #version: Version = 100;
  #at = 0;
  #lineShift = 0;
  #hasCode = false;

  constructor(input: Token[]) {
    this.#input = input;
    for (const name of ['GL_ES', 'GL_FRAGMENT_PRECISION_HIGH', ...EXTENSIONS])
      this.#macros.predefined.set(name, 1);
    this.#macros.predefined.set('__VERSION__', 100);
  }

  run(): Preprocessed {
    const tokens: Token[] = [];
    this.#macros.expand(
      () => this.#next(),
      (token) => tokens.push(token),
    );
    if (this.#open.length > 0) fail(this.#open[0].start, `This #${this.#open[0].start.text} has no #endif.`);
    tokens.push(this.#input[this.#input.length - 1]);
    return { version: this.#version, extensions: this.#extensions, tokens };
  }

  get #skipping(): boolean {
    return (this.#open.at(-1)?.state ?? 'taking') !== 'taking';
  }

  /** The next token of code, after any directives before it. */
  #next(): Token {
    for (;;) {
      const token = this.#input[this.#at];
      if (token.kind === 'end') return token;
      const startsLine = this.#at === 0 || this.#input[this.#at - 1].kind === 'newline';
      this.#at++;
      if (token.text === '#' && startsLine) this.#directive(token);
      else if (token.kind !== 'newline' && !this.#skipping) {
        this.#hasCode = true;
        token.lineNumber += this.#lineShift;
        return token;
      }
    }
  }

  #directive(hash: Token): void {
    const start = this.#at;
    while (this.#input[this.#at].kind !== 'newline' && this.#input[this.#at].kind !== 'end') this.#at++;
    const [name, ...line] = this.#input.slice(start, this.#at + 1);
    for (const token of line) token.lineNumber += this.#lineShift;
    if (line.length === 0 || this.#conditional(name, line) || this.#skipping) return;

    switch (name.text) {
      case 'define':
        this.#macros.define(line);
        break;
      case 'undef':
        this.#macros.undefine(line[0]);
        expectEnd(line, 1);
        break;
      case 'line': {
        const [number, file] = evaluateLine(line, this.#macros, 2);
        this.#lineShift = number - line[line.length - 1].line - 1;
        if (file !== undefined) this.#macros.predefined.set('__FILE__', file);
        break;
      }
      case 'version':
        this.#setVersion(hash, line);
        break;
      case 'extension':
        this.#setExtension(name, line);
        break;
      case 'pragma':
        break;
      case 'error':
        fail(name, `#error${line.map(({ text, spaced }) => (spaced ? ` ${text}` : text)).join('')}`.trim());
        break;
      default:
        fail(name, `There is no directive #${name.text}.`);
    }
  }

  /** Obeys `#if` and its family. Says whether the directive was one of them. */
  #conditional(name: Token, line: Token[]): boolean {
    const test = (): Conditional['state'] => {
      if (!name.text.endsWith('def')) return evaluateLine(line, this.#macros, 1)[0] ? 'taking' : 'waiting';
      if (line[0].kind !== 'name') fail(line[0], `Expected a macro's name, but found ${quote(line[0])}.`);
      expectEnd(line, 1);
      return this.#macros.has(line[0].text) === (name.text === 'ifdef') ? 'taking' : 'waiting';
    };
    if (['if', 'ifdef', 'ifndef'].includes(name.text)) {
      const ignored = this.#skipping;
      checkLimit(
        'nesting',
        this.#open.push({ start: name, ignored, state: ignored ? 'done' : test() }),
        name,
      );
      return true;
    }
    if (!['elif', 'else', 'endif'].includes(name.text)) return false;

    const open = this.#open.at(-1) ?? fail(name, `This #${name.text} has no #if.`);
    if (name.text !== 'elif' && !open.ignored) expectEnd(line, 0);
    if (name.text === 'endif') this.#open.pop();
    else if (open.hasElse && !open.ignored) fail(name, `This #${name.text} comes after the #else.`);
    else open.state = open.state !== 'waiting' ? 'done' : name.text === 'else' ? 'taking' : test();
    open.hasElse = name.text === 'else';
    return true;
  }

  #setVersion(hash: Token, line: Token[]): void {
    const words = line
      .slice(0, -1)
      .map(({ text }) => text)
      .join(' ');
    if (words !== '100' && words !== '300 es')
      fail(line[0], `The version must be "100" or "300 es", not "${words}".`);
    const isFirst = this.#input.find(({ kind }) => kind !== 'newline') === hash;
    if (!isFirst || (words !== '100' && hash.line > 1)) fail(hash, '#version must be the first line.');
    if (words === '100') return;
    this.#version = 300;
    this.#macros.predefined.set('__VERSION__', 300);
    for (const name of EXTENSIONS) this.#macros.predefined.delete(name);
  }

  #setExtension(directive: Token, line: Token[]): void {
    const [name, colon, behaviour] = line;
    if (name.kind !== 'name' || colon.text !== ':' || !/^(require|enable|warn|disable)$/.test(behaviour.text))
      fail(directive, 'Expected "#extension NAME : require", or enable, warn or disable.');
    expectEnd(line, 3);
    if (this.#hasCode && this.#version === 300) fail(directive, '#extension must come before any code.');
    const known = this.#version === 100 ? EXTENSIONS : [];
    if (name.text === 'all' && /require|enable/.test(behaviour.text))
      fail(behaviour, '"all" takes only warn or disable.');
    if (behaviour.text === 'require' && !known.includes(name.text))
      fail(name, `The extension ${name.text} is not supported.`);
    for (const each of known)
      if (name.text === 'all' || name.text === each)
        this.#extensions[behaviour.text === 'disable' ? 'delete' : 'add'](each);
  }
}

function expectEnd(line: Token[], index: number): void {
  if (index < line.length - 1)
    fail(line[index], `Expected the end of the line, but found ${quote(line[index])}.`);
}
