import { fail } from '../source/error.ts';
import { evaluateLine } from './integers.ts';
import { Macros } from './macros.ts';
import { ES_EXTENSIONS, type Rules } from './rules.ts';
import { expected, expectName, spellingOf, type Token } from './tokens.ts';

interface Conditional {
  start: Token;
  /** `waiting` for a branch to take, `taking` one, or `done` with all of them. */
  state: 'waiting' | 'taking' | 'done';
  hasElse?: boolean;
  /** It lies in text that is left out, where only its nesting counts. */
  ignored: boolean;
}

/** Conditions and macros. What `#version`, `#extension` and the like mean is left to a subclass. */
export abstract class Preprocessor {
  readonly macros: Macros;
  protected hasCode = false;
  /** What `#line` adds to `__LINE__`. */
  #lineShift = 0;

  readonly #rules: Rules;
  readonly #open: Conditional[] = [];
  #input: Token[] = [];
  #at = 0;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.macros = new Macros(rules);
  }

  /** Obeys the directives, and gives the code with its macros expanded. A later call goes on from there. */
  read(input: Token[]): Token[] {
    const last = input.at(-2);
    if (last?.text === '/*') fail(last, 'This comment is never closed.');
    this.#input = input;
    this.#at = 0;
    return this.macros.expand(() => this.#next());
  }

  finish(): void {
    const [open] = this.#open;
    if (open) fail(open.start, `This #${open.start.text} has no #endif.`);
  }

  /** Whether the lines that follow count. */
  get isActive(): boolean {
    return (this.#open.at(-1)?.state ?? 'taking') === 'taking';
  }

  /** Takes any other directive, and says whether there is such a one. `line` follows its name, up to and with the line's end. */
  protected abstract obey(name: Token, line: Token[], hash: Token): boolean;

  /** Sets the macros by which a shader tells its version. */
  protected predefine(version: number, isEs = true): void {
    const { predefined } = this.macros;
    const flag = (name: string, isSet: boolean) =>
      isSet ? predefined.set(name, 1) : predefined.delete(name);
    predefined.set('__VERSION__', version);
    flag('GL_FRAGMENT_PRECISION_HIGH', true);
    flag('GL_ES', isEs);
    for (const name of ES_EXTENSIONS) flag(name, version === 100);
  }

  protected setLine(line: Token[]): void {
    const [number, file] = evaluateLine(line, this.macros, this.#rules, 2);
    this.#lineShift = number - line[line.length - 1].line - 1;
    if (file !== undefined) this.macros.predefined.set('__FILE__', file);
  }

  protected expectEnd(line: Token[], index: number): void {
    if (this.#rules.isStrict && index < line.length - 1) expected('the end of the line', line[index]);
  }

  /** The next token of code, after any directives before it. */
  #next(): Token {
    for (;;) {
      const token = this.#input[this.#at];
      if (token.kind === 'end') return token;
      const startsLine = this.#at === 0 || this.#input[this.#at - 1].kind === 'newline';
      this.#at++;
      if (token.text === '#' && startsLine) this.#directive(token);
      else if (token.kind !== 'newline' && this.isActive) {
        this.hasCode = true;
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
    if (line.length === 0 || this.#conditional(name, line) || !this.isActive) return;

    if (name.text === 'define') this.macros.define(line);
    else if (name.text === 'undef') {
      this.macros.undefine(line[0]);
      this.expectEnd(line, 1);
    } else if (name.text === 'error') fail(name, `#error ${spellingOf(line)}`.trim());
    else if (!this.obey(name, line, hash)) fail(name, `There is no directive #${name.text}.`);
  }

  /** Obeys `#if` and its family. Says whether the directive was one of them. */
  #conditional(name: Token, line: Token[]): boolean {
    const test = (): Conditional['state'] => {
      if (!name.text.endsWith('def'))
        return evaluateLine(line, this.macros, this.#rules)[0] ? 'taking' : 'waiting';
      const isDefined = this.macros.has(expectName(line[0]));
      this.expectEnd(line, 1);
      return isDefined === (name.text === 'ifdef') ? 'taking' : 'waiting';
    };
    if (['if', 'ifdef', 'ifndef'].includes(name.text)) {
      const ignored = !this.isActive;
      this.#open.push({ start: name, ignored, state: ignored ? 'done' : test() });
      this.#rules.checkLimit('nesting', this.#open.length, name);
      return true;
    }
    if (!['elif', 'else', 'endif'].includes(name.text)) return false;

    const open = this.#open.at(-1) ?? fail(name, `This #${name.text} has no #if.`);
    if (name.text === 'endif' || (name.text === 'else' && !open.ignored)) this.expectEnd(line, 0);
    if (name.text === 'endif') this.#open.pop();
    else if (this.#rules.isStrict && open.hasElse && !open.ignored)
      fail(name, `This #${name.text} comes after the #else.`);
    else open.state = open.state !== 'waiting' ? 'done' : name.text === 'else' ? 'taking' : test();
    open.hasElse = name.text === 'else';
    return true;
  }
}
