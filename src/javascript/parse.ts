// Text becomes tokens and trees here, and nowhere else. This file needs acorn alone, so it is quick to load.
import { type AnyNode, type Options, Parser, type Token as RawToken } from 'acorn';
import { messageOf, Problem } from '../common/problem.ts';

export const OPTIONS: Options = { ecmaVersion: 'latest', locations: true };

export interface Token extends RawToken {
  /** As it is written, so a string has its quotes. */
  text: string;
}

/** The parts of a whole script have no `loc`, which would double its size, but a way from an offset to its line. */
type Placed = Pick<AnyNode, 'start' | 'end' | 'loc'> & { sourceFile?: (offset: number) => number };

/** Counted from 1. */
export const lineOf = ({ loc, sourceFile, start }: Placed): number =>
  sourceFile?.(start) ?? loc?.start.line ?? 0;
export const lastLineOf = ({ loc, sourceFile, end }: Placed): number =>
  sourceFile?.(end) ?? loc?.end.line ?? 0;

/** A parser's error as a problem at its line. */
export function syntaxProblem(error: unknown, file: string): Problem {
  const { loc } = error as { loc?: { line: number; column: number } };
  const message = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
  return new Problem('compile', message, { file, line: loc?.line });
}

/** For text that has types, or need not parse. The tokens end where the text stops making any. */
export function* eachToken(text: string, parser = Parser): Generator<Token> {
  try {
    for (const token of parser.tokenizer(text, OPTIONS))
      yield Object.assign(token, { text: text.slice(token.start, token.end) });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
}

export const tokensOf = (text: string, parser = Parser): Token[] => [...eachToken(text, parser)];
