// A shader that lacks an entry point or an output most often has one that is misspelt.
import { nearestName } from '../../common/problem.ts';
import { fail } from '../source/error.ts';
import { writtenNames } from './names.ts';
import { functionNameOf, statementsOf } from './statements.ts';
import { isName, type Token } from './tokens.ts';

const functionsIn = (tokens: readonly Token[]): Token[] =>
  statementsOf(tokens).flatMap((statement) => functionNameOf(statement) ?? []);

export function failForEntry(tokens: readonly Token[]): never {
  const named = tokens.find(({ text }) => text === 'diptych_main' || text === 'mainImage');
  if (named) fail(named, `${named.text} is not written as a function, with ( ) and then { }.`);
  const lastUses = new Map(tokens.map((token) => [token.text, token]));
  const uncalled = functionsIn(tokens).filter((name) => lastUses.get(name.text) === name);
  const cause = 'The shader has neither main() nor mainImage().';
  return failAtSlip(cause, ['main', 'mainImage'], uncalled, uncalled.at(-1));
}

export function failForOutput(tokens: readonly Token[]): never {
  const isAssigned = ({ text }: Token, at: number) =>
    isName(text) && tokens[at + (tokens[at + 1]?.text === '.' ? 3 : 1)]?.text === '=';
  const cause = 'The shader has no output: it neither writes gl_FragColor nor declares an "out vec4".';
  const main = functionsIn(tokens).find(({ text }) => text === 'diptych_main');
  return failAtSlip(cause, ['gl_FragColor'], tokens.filter(isAssigned), main);
}

/** Fails at the suspect that is most like a wanted name, or else at `otherwise`. */
function failAtSlip(cause: string, wanted: string[], suspects: Token[], otherwise?: Token): never {
  const names = suspects.map(({ text }) => writtenNames(text));
  for (const name of wanted) {
    const slip = nearestName(name, names);
    if (slip) fail(suspects[names.indexOf(slip)], `${cause} Should ${slip} be ${name}?`);
  }
  return fail(otherwise ?? { line: 0 }, cause);
}
