// The lexer. Nothing else looks at a shader's characters.
import { fail, type Position } from '../source/error.ts';

export interface Token extends Position {
  kind: 'name' | 'number' | 'string' | 'symbol' | 'newline' | 'end';
  text: string;
  /** Where it is written in the text. For a token of a macro's body that is the definition, and its line is the use's. */
  offset: number;
  /** Its place among the tokens that the parser was given. */
  index: number;
  /** White space or a comment comes before it. */
  spaced: boolean;
  /** What `__LINE__` is here. */
  lineNumber: number;
  /** It came out of a macro, as a part of the body or of an argument. */
  isExpanded: boolean;
  /** It is never expanded, as when it is met inside its own macro. */
  frozen: boolean;
}

// GLSL has no strings, but a stage's name is one. A comment starts even inside quotes.
const STRING = /"(?:(?!\/[/*])[^"\n])*"|'(?:(?!\/[/*])[^'\n])*'/;
const SPACE = /[ \t\v\f\uFEFF]+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const NUMBER = /0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*/;
const SYMBOL = /<<=?|>>=?|\+\+|--|&&|\|\||\^\^|##|[-+*/%<>=!&|^]=|[\s\S]/;
/** Every character is in one piece. It has no groups, so that one quick call cuts a whole text. */
const PIECE = new RegExp(
  [SPACE, /[A-Za-z_]\w*/, NUMBER, STRING, SYMBOL].map(({ source }) => source).join('|'),
  'gu',
);

/** An `open` piece is a comment that is never closed. */
function kindOf(piece: string): Token['kind'] | 'space' | 'open' {
  const first = piece[0];
  if (first === ' ') return 'space';
  if ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first === '_') return 'name';
  if (first >= '0' && first <= '9') return 'number';
  if (piece === first)
    return first === '\n' ? 'newline' : '\t\v\f\uFEFF'.includes(first) ? 'space' : 'symbol';
  if (first === '.') return 'number';
  if (first === '"' || first === "'") return 'string';
  if (piece.startsWith('/*')) return piece.includes('*/', 2) ? 'space' : 'open';
  return piece.startsWith('//') || '\t\v\f\uFEFF'.includes(first) ? 'space' : 'symbol';
}

/** Also gives where each line starts among the pieces' characters, and its offset in the source. */
function cut(source: string, isStrict: boolean) {
  const plain = isStrict ? source.replace(/[\u2028\u2029]/g, '?') : source.replace(/[^\S\r\n ]/g, ' ');
  const [starts, offsets] = [[0], [0]];
  let text = '';
  // A backslash joins two lines before anything else is read.
  for (const written of plain.split(/\r\n?|\n/)) {
    const line =
      isStrict || !written.includes('\\')
        ? written
        : written.replace(/\/\/.*|(\\) +(?:\/\/.*)?$/, (all, backslash) => backslash ?? all);
    text += line.endsWith('\\') ? line.slice(0, -1) : `${line}\n`;
    const end = offsets[offsets.length - 1] + written.length;
    starts.push(text.length);
    offsets.push(end + (plain.startsWith('\r\n', end) ? 2 : 1));
  }
  return { pieces: text.match(PIECE) ?? [], starts, offsets };
}

/**
 * Cuts any text into tokens, the last of which is `end`. A comment that is never closed is the token before that.
 * Unless it `isStrict`, every kind of space is one, and spaces or a comment may follow a line's last backslash.
 * With an `opener`, a line that starts with another word gives only its end.
 */
export function tokenise(source: string, isStrict = false, opener?: string): Token[] {
  const { pieces, starts, offsets } = cut(source, isStrict);
  const tokens: Token[] = [];
  let [line, at, spaced] = [1, 0, false];
  let isWanted: boolean | undefined;
  const add = (kind: Token['kind'], text: string, column: number, offset = offsets[line - 1] + column - 1) =>
    tokens.push({
      kind,
      text,
      line,
      column,
      offset,
      index: 0,
      spaced,
      lineNumber: line,
      isExpanded: false,
      frozen: false,
    });
  for (const piece of pieces) {
    const kind = kindOf(piece);
    if (kind !== 'space') {
      while (starts[line] <= at) line++;
      const column = at - starts[line - 1] + 1;
      if (kind === 'open') {
        add('symbol', '/*', column);
        break;
      }
      isWanted = kind === 'newline' ? undefined : (isWanted ?? (!opener || piece === opener));
      if (isWanted !== false) add(kind, piece, column);
    }
    spaced = kind === 'space';
    at += piece.length;
  }
  add('end', '', 1, source.length);
  return tokens;
}

/** The tokens of a text that is not preprocessed, without the ends of its lines. */
export const codeOf = (text: string): Token[] => tokenise(text).filter(({ kind }) => kind !== 'newline');

/** Their texts alone. A comment that is never closed is one word. */
export const wordsOf = (text: string): string[] =>
  cut(text, false).pieces.filter((piece) => piece !== ' ' && piece !== '\n' && kindOf(piece) !== 'space');

/** Tokens as they were written, with one space wherever there was any. */
export const spellingOf = (tokens: readonly Token[]): string =>
  tokens.map(({ text, spaced }, at) => (spaced && at > 0 ? ` ${text}` : text)).join('');

/** The first token from which these words follow one another. */
export const findWords = (tokens: readonly Token[], ...words: string[]): Token | undefined =>
  tokens.find(
    ({ text }, at) => text === words[0] && words.every((word, ahead) => tokens[at + ahead]?.text === word),
  );

export const quote = ({ kind, text }: Token): string =>
  kind === 'end' ? 'the end of the shader' : kind === 'newline' ? 'the end of the line' : `"${text}"`;

/** The value of a decimal, octal or hexadecimal integer, without its suffix. */
export function integerOf(token: Token): number | undefined {
  const digits = /^(0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)[uU]?$/.exec(token.text)?.[1];
  if (digits === undefined) return undefined;
  const value = /^0\d/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  return value > 0xffffffff ? fail(token, `${token.text} does not fit in 32 bits.`) : value;
}

export const expected = (wanted: string, found: Token): never =>
  fail(found, `Expected ${wanted}, but found ${quote(found)}.`);

export const expectName = (token: Token): string =>
  token.kind === 'name' ? token.text : expected("a macro's name", token);
