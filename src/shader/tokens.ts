export interface Token {
  text: string;
  /** Its line in the source's text, from 1. */
  line: number;
}

/** A fault at a line of the source's text. Whoever holds the source turns it into a file and a line. */
export class ShaderFault extends Error {
  readonly kind: string;
  readonly line: number;

  constructor(kind: string, message: string, line: number) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}

const TOKEN =
  /[A-Za-z_]\w*|0[xX]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*|"[^"]*"|'[^']*'|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|##|[-+*/%&|^<>=!]=|\S/gu;

export const wordsOf = (code: string): string[] => code.match(TOKEN) ?? [];

export const tokensOf = (code: string, line: number): Token[] =>
  wordsOf(code).map((text) => ({ text, line }));

export const isName = (text = ''): boolean => /^[A-Za-z_]/.test(text);

/** How a token changes the depth of brackets. */
export const nestingOf = (text: string): number =>
  text === '(' || text === '[' || text === '{' ? 1 : text === ')' || text === ']' || text === '}' ? -1 : 0;

const DEEPEST_BRACKETS = 256;

/** Throws at a bracket without its partner, since nothing can be said of a shader that has one. */
export function checkBrackets(tokens: readonly Token[]): void {
  const open: Token[] = [];
  for (const token of tokens) {
    const nesting = nestingOf(token.text);
    if (nesting > 0 && open.push(token) > DEEPEST_BRACKETS)
      throw new ShaderFault('limit', `Brackets are nested more than ${DEEPEST_BRACKETS} deep.`, token.line);
    if (nesting >= 0) continue;
    const opener = open.pop();
    if (opener && '()[]{}'.includes(opener.text + token.text)) continue;
    // A round or square bracket is closed soon after it opens, so the fault is likely to be there.
    if (opener && opener.text !== '{') throw neverClosed(opener);
    throw new ShaderFault('compile', `'${token.text}' : syntax error, it closes nothing.`, token.line);
  }
  if (open.length > 0) throw neverClosed(open[open.length - 1]);
}

const neverClosed = ({ text, line }: Token): ShaderFault =>
  new ShaderFault('compile', `'${text}' : syntax error, it is never closed.`, line);

/** The index of the bracket that closes the one at `open`, or the length if none does. */
export function closerOf(tokens: readonly Token[], open: number): number {
  let at = open;
  for (let depth = 0; at < tokens.length; at++) {
    depth += nestingOf(tokens[at].text);
    if (depth === 0) break;
  }
  return at;
}

/** Cuts at each separator that is not inside brackets. */
export function splitAt(tokens: readonly Token[], separator: string): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += nestingOf(token.text);
    if (depth === 0 && token.text === separator) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

/** Text in which each token is on its own line number, so that a driver's errors point at the source. */
export function textOf(tokens: readonly Token[]): string {
  let text = '';
  let line = 1;
  for (const token of tokens) {
    text += (token.line > line ? '\n'.repeat(token.line - line) : ' ') + token.text;
    line = Math.max(line, token.line);
  }
  return text;
}
