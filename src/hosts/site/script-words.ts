// What completion says of the library's functions, from their declarations.
import { lastLineOf, lineOf, type Token, tokensOf } from '../../javascript/parse.ts';
import { readScript } from '../../javascript/script.ts';
import { functionsIn, nameOf } from '../../javascript/tree.ts';
import type { Word } from '../../tools/drafts/library-bundle.ts';

export function scriptWords([file, text]: [string, string]): Word[] {
  const { program, comments } = readScript(text, file);
  const tokens = tokensOf(text);
  return program.body.flatMap((node) => {
    const declaration = node.type === 'ExportNamedDeclaration' && node.declaration;
    if (!declaration) return [];
    const name = String(nameOf('id' in declaration ? declaration.id : declaration.declarations[0]));
    const own = functionsIn(node).find((each) => each.name === name && each.node.params.length > 0);
    const doc = comments.find((each) => each.value.startsWith('*') && lastLineOf(each) === lineOf(node) - 1);
    return {
      name,
      takes: own && parametersFrom(text, tokens, lineOf(node)),
      about: doc && oneLine(doc.value.replace(/^\s*\*/gm, '')),
    };
  });
}

/** As they are written, since the tree has lost their types. */
function parametersFrom(text: string, tokens: Token[], line: number): string {
  const rest = tokens.slice(tokens.findIndex((token) => lineOf(token) >= line && token.text === '('));
  let depth = 0;
  const last = rest.find((token) => {
    depth += token.text === '(' ? 1 : token.text === ')' ? -1 : 0;
    return depth === 0;
  });
  return oneLine(text.slice(rest[0].start, last?.end)).replace('( ', '(').replace(', )', ')');
}

const oneLine = (words: string): string => words.replace(/\s+/g, ' ').trim();
