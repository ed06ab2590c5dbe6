import { quote, type Token } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import { checkLimit } from '../source/limits.ts';
import { type Keyword, keywordsOf } from './keywords.ts';
import type { Version } from './preprocess.ts';

/** The parser's place in the tokens. */
export class Cursor {
  readonly version: Version;
  readonly #tokens: readonly Token[];
  readonly #keywordOf: (word: string) => Keyword | undefined;
  #at = 0;
  #depth = 0;

  constructor(tokens: readonly Token[], version: Version) {
    this.version = version;
    this.#tokens = tokens;
    this.#keywordOf = keywordsOf(version);
  }

  peek(ahead = 0): Token {
    return this.#tokens[Math.min(this.#at + ahead, this.#tokens.length - 1)];
  }

  keyword(ahead = 0): Keyword | undefined {
    const { kind, text } = this.peek(ahead);
    return kind === 'name' ? this.#keywordOf(text) : undefined;
  }

  is(text: string, ahead = 0): boolean {
    return this.peek(ahead).text === text;
  }

  isName(ahead = 0): boolean {
    return this.peek(ahead).kind === 'name' && !this.keyword(ahead);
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
    // A forgotten semicolon is missed at the end of its own line, not at the start of the next.
    const last = this.#tokens[this.#at - 1];
    if (text === ';' && !this.is(';') && last.line < this.peek().line)
      fail({ line: last.line, column: last.column + last.text.length }, `Expected ";" after ${quote(last)}.`);
    return this.accept(text) ?? this.unexpected(`"${text}"`);
  }

  name(): Token {
    return this.isName() ? this.take() : this.unexpected('a name');
  }

  unexpected(wanted: string): never {
    const token = this.peek();
    if (this.keyword() === 'reserved') fail(token, `${quote(token)} is a reserved word.`);
    const code = token.text.codePointAt(0) ?? 0;
    if (code > 126) {
      const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
      fail(token, `The character ${quote(token)} (${name}) may only stand in a comment.`);
    }
    return fail(
      token,
      `Expected ${wanted}, but found ${this.keyword() ? 'the keyword ' : ''}${quote(token)}.`,
    );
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
    checkLimit('nesting', ++this.#depth, this.peek());
  }
}
