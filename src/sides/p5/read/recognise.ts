// Whether a script is a p5 sketch. This needs acorn alone, so it is quick to load.
import { tokensOf } from '../../../javascript/parse.ts';

/**
 * It is if it declares `setup` or `draw`, or calls `new p5`, and is no module. A script that declares `pixel` too
 * is a loop, unless it makes a canvas. It is read as tokens, since it may be half typed.
 */
export function isP5Script(text: string): boolean {
  const words = tokensOf(text).map((token) => token.text);
  let depth = 0;
  const declared = new Set<string>();
  for (const [at, word] of words.entries()) {
    if (word === '{' || word === '${') depth++;
    if (word === '}') depth--;
    if (depth > 0) continue;
    if (word === 'export' || (word === 'import' && words[at + 1] !== '(')) return false;
    if (words[at - 1] === 'function' || words[at + 1] === '=') declared.add(word);
  }
  const starts =
    declared.has('setup') ||
    declared.has('draw') ||
    words.some((word, at) => word === 'p5' && words[at - 1] === 'new');
  return starts && (!declared.has('pixel') || words.includes('createCanvas'));
}

/** The strings in a script, among which are the names of the files that it loads. */
export const stringsIn = (text: string): string[] =>
  tokensOf(text).flatMap((token) =>
    ['string', 'template'].includes(token.type.label) ? String(Reflect.get(token, 'value')) : [],
  );
