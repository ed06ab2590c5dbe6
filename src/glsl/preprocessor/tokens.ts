import { fail, type Position } from '../source/error.ts';

export interface Token extends Position {
  kind: 'name' | 'number' | 'symbol' | 'newline' | 'end';
  text: string;
  /** White space or a comment comes before it. */
  spaced: boolean;
  /** What `__LINE__` is here. */
  lineNumber: number;
  /** It was met inside its own macro, and is never expanded. */
  frozen?: boolean;
}

// GLSL has no strings, but a stage's name is one. A comment starts even inside quotes.
const WORD =
  /([A-Za-z_]\w*)|(0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*)|"(?:(?!\/[/*])[^"\n])*"|'(?:(?!\/[/*])[^'\n])*'|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|##|[-+*/%<>=!&|^]=|\S/gu;
const SPACE = /[ \t\v\f\uFEFF]+|\/\/.*|\/\*[\s\S]*?\*\//;
const TOKEN = new RegExp(String.raw`(${SPACE.source})|(\n)|/\*|${WORD.source}|\s`, 'uy');

/** The tokens' texts alone, of code that has no comments. */
export const wordsOf = (code: string): string[] => code.match(WORD) ?? [];

/** Cuts text into tokens, the last of which is `end`. A character that GLSL lacks is left for the parser to refuse. */
export function tokenise(source: string): Token[] {
  // A backslash joins two lines before anything else is read.
  const starts: number[] = [];
  let text = '';
  for (const line of source.replace(/[\u2028\u2029]/g, '?').split(/\r\n?|\n/)) {
    starts.push(text.length);
    text += line.endsWith('\\') ? line.slice(0, -1) : `${line}\n`;
  }

  const tokens: Token[] = [];
  let line = 1;
  let spaced = false;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    if (match[1]) {
      spaced = true;
      continue;
    }
    while (starts[line] <= match.index) line++;
    const kind = match[2] ? 'newline' : match[3] ? 'name' : match[4] ? 'number' : 'symbol';
    const column = match.index - starts[line - 1] + 1;
    const token: Token = { kind, text: match[0], line, column, spaced, lineNumber: line, frozen: false };
    if (token.text === '/*') fail(token, 'This comment is never closed.');
    tokens.push(token);
    spaced = false;
  }
  tokens.push({ kind: 'end', text: '', line, column: 1, spaced, lineNumber: line });
  return tokens;
}

export const quote = ({ kind, text }: Token): string =>
  kind === 'end' ? 'the end of the shader' : kind === 'newline' ? 'the end of the line' : `"${text}"`;

/** The value of a decimal, octal or hexadecimal integer, without its suffix. */
export function integerOf(token: Token): number | undefined {
  const digits = /^(0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)[uU]?$/.exec(token.text)?.[1];
  if (digits === undefined) return undefined;
  const value = /^0\d/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  return value > 0xffffffff ? fail(token, `${token.text} does not fit in 32 bits.`) : value;
}

export function expectName(token: Token): string {
  return token.kind === 'name'
    ? token.text
    : fail(token, `Expected a macro's name, but found ${quote(token)}.`);
}
