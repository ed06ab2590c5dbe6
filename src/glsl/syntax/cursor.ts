import type { Edition } from '../preprocessor/rules.ts';
import { quote, type Token } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import { checkLimit } from '../source/limits.ts';
import { type Keyword, keywordOf, mayBeOwn } from './keywords.ts';
import type { Span } from './tree.ts';

/** The parser's place in the tokens. */
export class Cursor {
  readonly edition: Edition;
  /** Keywords that the shader has declared as names, which they are from there on. */
  readonly ownWords = new Set<string>();
  readonly #tokens: readonly Token[];
  readonly #keywords = new Map<string, Keyword | undefined>();
  #at = 0;
  #depth = 0;

  constructor(tokens: readonly Token[], edition: Edition) {
    this.edition = edition;
    this.#tokens = tokens;
    tokens.forEach((token, index) => {
      token.index = index;
    });
  }

  /** The token that was taken last. */
  get last(): Token {
    return this.#tokens[this.#at - 1];
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#at + ahead] ?? this.#tokens[this.#tokens.length - 1];
  }

  keyword(ahead = 0): Keyword | undefined {
    const { kind, text } = this.peek(ahead);
    if (kind !== 'name') return undefined;
    if (!this.#keywords.has(text)) this.#keywords.set(text, keywordOf(text, this.edition));
    return this.#keywords.get(text);
  }

  is(text: string, ahead = 0): boolean {
    return this.#tokens[this.#at + ahead]?.text === text;
  }

  isName(ahead = 0): boolean {
    return this.peek(ahead).kind === 'name' && !this.keyword(ahead);
  }

  /** Whether a declaration can give something this name. */
  isFreeName(): boolean {
    return this.keyword() ? mayBeOwn(this.peek().text, this.edition) : this.isName();
  }

  take(): Token {
    const token = this.peek();
    this.#at++;
    return token;
  }

  accept(text: string): Token | undefined {
    return this.is(text) ? this.take() : undefined;
  }

  expect(text: string): Token {
    if (this.is(text)) return this.take();
    if (text !== ';') this.unexpected(`"${text}"`);
    // A forgotten semicolon is missed at the end of its own line, not at the start of the next.
    const { line, column, text: last, isExpanded } = this.last;
    if (line < this.peek().line || this.peek().kind === 'end')
      fail({ line, column: column + (isExpanded ? 0 : last.length) }, 'This line ends without a semicolon.');
    return this.unexpected('a semicolon');
  }

  name(): Token {
    if (!this.isFreeName()) this.unexpected('a name');
    const { text } = this.peek();
    if (this.keyword()) this.ownWords.add(text);
    this.#keywords.set(text, undefined);
    return this.take();
  }

  unexpected(wanted: string): never {
    const token = this.peek();
    if (this.keyword() === 'reserved') fail(token, `${quote(token)} is a reserved word.`);
    checkCharacter(token);
    return fail(
      token,
      `Expected ${wanted}, but found ${this.keyword() ? 'the keyword ' : ''}${quote(token)}.`,
    );
  }

  /** One or more, with commas between. */
  list<T>(parse: () => T): T[] {
    const items = [parse()];
    while (this.accept(',')) items.push(parse());
    return items;
  }

  /** A function's parameters or arguments, with their brackets. */
  bracketedList<T>(parse: () => T): T[] {
    this.expect('(');
    if (this.is('void') && this.is(')', 1)) this.take();
    const items = this.is(')') ? [] : this.list(parse);
    this.expect(')');
    return items;
  }

  /** Parses something, and notes its first and last token. */
  spanning<T extends object>(parse: () => T): T & Span {
    const first = this.peek();
    return Object.assign(parse(), { first, last: this.last });
  }

  /** Parses something one level deeper in the tree. */
  nested<T>(parse: () => T): T {
    const depth = this.#depth;
    this.deepen();
    const result = parse();
    this.#depth = depth;
    return result;
  }

  /** Each link of a chain such as `a + b + c` is a level too, until the enclosing `nested` ends. */
  deepen(): void {
    checkLimit(this.edition.dialect ? 'depth' : 'nesting', ++this.#depth, this.peek());
  }
}

export function checkCharacter(token: Token): void {
  const code = token.text.codePointAt(0) ?? 32;
  if (code >= 32 && code <= 126) return;
  const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  fail(token, `The character ${quote(token)} (${name}) may only stand in a comment.`);
}
