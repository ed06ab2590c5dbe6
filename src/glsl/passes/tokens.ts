// Working on a shader as a flat list of tokens.

import { wordsOf } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';

/** As much of the preprocessor's token as a rewrite must keep. */
export interface Token {
  text: string;
  /** Its line in the source's text, from 1. */
  line: number;
}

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
      fail(token, `Brackets are nested more than ${DEEPEST_BRACKETS} deep.`, 'limit');
    if (nesting >= 0) continue;
    const opener = open.pop();
    if (opener && '()[]{}'.includes(opener.text + token.text)) continue;
    // A round or square bracket is closed soon after it opens, so the fault is likely to be there.
    if (opener && opener.text !== '{') neverClosed(opener);
    fail(token, `'${token.text}' : syntax error, it closes nothing.`);
  }
  if (open.length > 0) neverClosed(open[open.length - 1]);
}

const neverClosed = (token: Token): never =>
  fail(token, `'${token.text}' : syntax error, it is never closed.`);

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
