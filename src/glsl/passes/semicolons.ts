// A driver misses a semicolon only at the next word, which may be many lines on.
import { fail } from '../source/error.ts';
import { isQualifier } from './statements.ts';
import { isName, nestingOf, type Token } from './tokens.ts';
import { isBuiltInType } from './types.ts';

/** A name may follow these, or the brackets after them. */
const LEADS_ON = /^(struct|precision|layout|return|if|else|for|while|do|switch|case)$/;

/** Throws at a line that ends a statement without its semicolon. Brackets must be in pairs. */
export function checkSemicolons(tokens: readonly Token[]): void {
  const word = (at: number) => tokens[at]?.text ?? '';
  const structs = new Set(tokens.filter((_, at) => word(at - 1) === 'struct').map(({ text }) => text));
  const leadsOn = (text: string) =>
    LEADS_ON.test(text) || isQualifier(text) || isBuiltInType(text) || structs.has(text);

  /** Whether no name can come after the token at `at`. If that is a bracket, `opener` is its partner. */
  const isWhole = (at: number, opener: number): boolean => {
    const text = word(at);
    if (text === ')') return !LEADS_ON.test(word(opener - 1)) || word(opener - 1) === 'return';
    if (text === ']') return !leadsOn(word(opener - 1));
    if (text === '}') return word(opener - 2) === 'struct' && leadsOn(word(at + 1));
    return word(at - 2) === 'precision' || (/^\.?\w/.test(text) && !leadsOn(text));
  };

  /** Statements stand in a block, and not in a list of values in braces. */
  const open: { at: number; isBlock: boolean }[] = [];
  const isInBlock = () => open.at(-1)?.isBlock ?? true;
  let opener = 0;
  for (const [at, { text, line }] of tokens.entries()) {
    if (nestingOf(text) > 0) open.push({ at, isBlock: text === '{' && word(at - 1) !== '=' && isInBlock() });
    if (nestingOf(text) < 0) opener = open.pop()?.at as number;
    const next = tokens[at + 1];
    if (next?.line === line || !isInBlock()) continue;
    const last = text === '++' || text === '--' ? at - 1 : at;
    if ((!next || isName(next.text) || next.text === '}') && isWhole(last, opener))
      fail({ line }, 'This line ends without a semicolon.');
  }
}
