import { type Token, tokenise } from '../../../glsl/preprocessor/tokens.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import type { Span } from '../../../glsl/syntax/tree.ts';

/** A run of lines that are the shader's own, or that it included. */
export interface Part {
  text: string;
  isIncluded: boolean;
}

/** A token as it is written, with the spaces and comments before it. */
interface Piece extends Part {
  token: Token;
  before: string;
}

/** Whether its ends are in the text, and not in a macro, so that it can be cut out. */
export const isWritten = ({ first, last }: Span): boolean => !first.isExpanded && !last.isExpanded;

/** A shader's text, to be edited where its tree says. Comments, directives and branches that are not taken all stay. */
export class WrittenText {
  readonly #pieces: Piece[];

  constructor({ text, origins }: ShaderSource) {
    const whole = `${text}\n`;
    let end = 0;
    this.#pieces = tokenise(text).map((token) => {
      const before = whole.slice(end, token.offset);
      end = token.offset + token.text.length;
      const isIncluded = (origins[token.line - 1]?.[0] ?? 0) !== 0;
      return { token, before, text: whole.slice(token.offset, end), isIncluded };
    });
  }

  /** Those that are left, in a span or in all. */
  tokens(span?: Span): Token[] {
    return this.#pieces.slice(...(span ? this.#rangeOf(span) : [])).map(({ token }) => token);
  }

  parts(): Part[] {
    const parts: Part[] = [];
    for (const { before, text, isIncluded } of this.#pieces) {
      if (parts.at(-1)?.isIncluded !== isIncluded) parts.push({ text: '', isIncluded });
      parts[parts.length - 1].text += before + text;
    }
    return parts;
  }

  toString(): string {
    return this.#pieces.map(({ before, text }) => before + text).join('');
  }

  respell(spellings: ReadonlyMap<string, string>): void {
    for (const piece of this.#pieces) piece.text = spellings.get(piece.text) ?? piece.text;
  }

  replace(span: Span, text: string): void {
    const [start, end] = this.#rangeOf(span);
    const first = this.#pieces[start];
    this.#pieces.splice(start, end - start, { ...first, text, token: { ...first.token, text } });
  }

  /** Takes its whole lines if it has them to itself, and with `takesComments` the included comments above them. */
  remove(span: Span, takesComments = false): void {
    const pieces = this.#pieces;
    const endsLine = (at: number) => at < 0 || pieces[at].token.kind === 'newline';
    let [start, end] = this.#rangeOf(span);
    if (!endsLine(start - 1) || !endsLine(end)) {
      this.replace(span, '');
      return;
    }
    while (takesComments && pieces[start - 1]?.isIncluded && endsLine(start - 1) && endsLine(start - 2))
      start--;
    pieces.splice(start, end + 1 - start);
  }

  #rangeOf({ first, last }: Span): [start: number, end: number] {
    const indexOf = ({ offset }: Token) => this.#pieces.findIndex(({ token }) => token.offset === offset);
    return [indexOf(first), indexOf(last) + 1];
  }
}
