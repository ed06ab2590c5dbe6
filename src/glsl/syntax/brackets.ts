import type { Token } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';

const DEEPEST = 256;
const CLOSERS = new Map(['()', '[]', '{}'].map(([opener, closer]) => [opener, closer]));

/** Throws at a bracket without its partner. The parser would only stumble somewhere after it. */
export function checkBrackets(tokens: readonly Token[]): void {
  const open: Token[] = [];
  for (const token of tokens) {
    const { text } = token;
    if (CLOSERS.has(text) && open.push(token) > DEEPEST)
      fail(token, `Brackets are nested more than ${DEEPEST} deep.`, 'limit');
    if (text !== ')' && text !== ']' && text !== '}') continue;
    const opener = open.pop();
    if (opener && CLOSERS.get(opener.text) === text) continue;
    // A round or square bracket is closed soon after it opens, so the fault is likely to be there.
    if (opener && opener.text !== '{') neverClosed(opener);
    fail(token, `This "${text}" closes nothing.`);
  }
  if (open.length > 0) neverClosed(open[open.length - 1]);
}

export const neverClosed = (token: Token): never => fail(token, `This "${token.text}" is never closed.`);
