// A variable that is not declared is most often one that is, misspelt.

import { type Finding, nearestName } from '../../common/problem.ts';
import { declaredNames } from '../../glsl/passes/declared-names.ts';
import { tryToRead } from '../../javascript/script.ts';
import { FILES } from './draft.ts';

/** In the words of our own checker, of Chrome and Firefox, and of Safari. */
const UNDECLARED = [
  /(?<!function )"(\w+)" is not declared/,
  /(\w+) is not defined/,
  /Can't find variable: (\w+)/,
];

/** The error may be an earlier version's, and this one half typed. */
const declaredInLoop = (text: string): string[] =>
  [...(tryToRead(text, FILES.cpu)?.variableOf.values() ?? [])].map(({ name }) => name);

/** A hint for an error in this `text`, if it is of a name that is much like a declared one. */
export function misspeltIn(text: string, { message, file, line }: Finding): string | undefined {
  const name = UNDECLARED.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
  if (!name) return undefined;
  const declared =
    file === FILES.cpu
      ? declaredInLoop(text)
      : [...declaredNames(text.split('\n').slice(0, line).join('\n')).variables, 'gl_FragCoord'];
  const others = declared.filter((each) => each !== name);
  const nearest = nearestName(name, others);
  return nearest && `Did you mean ${nearest}? If not, declare ${name} first.`;
}
