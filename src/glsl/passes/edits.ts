import type { Token } from '../preprocessor/tokens.ts';
import type { Span } from '../syntax/tree.ts';

/** Changes to a parsed shader, by position. Whatever takes a token's place stands on that token's line. */
export class Edits {
  readonly #tokens: readonly Token[];
  readonly #texts: string[];

  constructor(tokens: readonly Token[], texts = tokens.map(({ text }) => text)) {
    this.#tokens = tokens;
    this.#texts = texts;
  }

  copy(): Edits {
    return new Edits(this.#tokens, [...this.#texts]);
  }

  textOf({ index }: Token): string {
    return this.#texts[index];
  }

  /** The token so many places on. */
  beside({ index }: Token, places: number): Token {
    return this.#tokens[index + places];
  }

  set({ index }: Token, text: string): void {
    this.#texts[index] = text;
  }

  replace({ first, last }: Span, text = ''): void {
    this.#texts.fill('', first.index, last.index + 1);
    this.set(first, text);
  }

  prepend(token: Token, text: string): void {
    this.set(token, `${text} ${this.textOf(token)}`);
  }

  append(token: Token, text: string): void {
    this.set(token, `${this.textOf(token)} ${text}`);
  }

  /** Goes around whatever has been put there before. */
  wrap({ first, last }: Span, before: string, after: string): void {
    this.prepend(first, before);
    this.append(last, after);
  }

  /** Every token is on its own line number, so that a driver's errors point at the source. It has `lines` at least. */
  print(lines = 1): string {
    let code = '';
    let line = 1;
    this.#texts.forEach((text, index) => {
      if (!text) return;
      const ahead = this.#tokens[index].line - line;
      // p5 cuts shader text apart at "void main", even in mainImage. With two spaces it leaves the text alone.
      code += (ahead > 0 ? '\n'.repeat(ahead) : ' ') + (text === 'void' ? 'void ' : text);
      line += Math.max(ahead, 0);
    });
    return code + '\n'.repeat(Math.max(lines - line, 0));
  }
}
