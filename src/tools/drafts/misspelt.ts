// A variable that is not declared is most often one that is, misspelt.

import { type Finding, nearestName } from '../../common/problem.ts';
import { isName } from '../../glsl/passes/tokens.ts';
import { isBuiltInType } from '../../glsl/passes/types.ts';
import { wordsOf } from '../../glsl/preprocessor/tokens.ts';
import { blankComments } from '../../glsl/source/source.ts';
import { tryToRead } from '../../javascript/script.ts';
import { FILES } from './draft.ts';

/** In the words of a driver, of our own compiler, of Chrome and Firefox, and of Safari. */
const UNDECLARED = [
  /'(\w+)' : undeclared identifier/,
  /(?<!function )"(\w+)" is not declared/,
  /(\w+) is not defined/,
  /Can't find variable: (\w+)/,
];

/** The variables that a shader has declared by the end of this text. Later in a list there is no type before one. */
function declaredInShader(text: string): string[] {
  const words = wordsOf(blankComments(text));
  const declares = (before = '') => isBuiltInType(before) || before === ',' || before === 'define';
  const own = words.filter((word, at) => isName(word) && declares(words[at - 1]) && words[at + 1] !== '(');
  return [...own, 'gl_FragCoord'];
}

/** The error may be an earlier version's, and this one half typed. */
const declaredInLoop = (text: string): string[] =>
  [...(tryToRead(text, FILES.cpu)?.variableOf.values() ?? [])].map(({ name }) => name);

/** A hint for an error in this `text`, if it is of a name that is much like a declared one. */
export function misspeltIn(text: string, { message, file, line }: Finding): string | undefined {
  const name = UNDECLARED.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
  if (!name) return undefined;
  const declared =
    file === FILES.cpu ? declaredInLoop(text) : declaredInShader(text.split('\n').slice(0, line).join('\n'));
  const nearest = nearestName(
    name,
    declared.filter((each) => each !== name),
  );
  return nearest && `Did you mean ${nearest}? If not, declare ${name} first.`;
}
