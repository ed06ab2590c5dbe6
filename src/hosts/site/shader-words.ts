import { expand } from '../../glsl/passes/entry.ts';
import { expandIncludes } from '../../glsl/passes/includes.ts';
import { spellingOf } from '../../glsl/preprocessor/tokens.ts';
import { parse } from '../../glsl/syntax/parse.ts';
import { declaratorsOf } from '../../glsl/syntax/tree.ts';
import type { Word } from '../../tools/drafts/library-bundle.ts';

/** The functions and constants of one of the library's files, each with the comment above it. */
export function shaderWords(include: string, library: Record<string, string>): Word[] {
  const fileOf = (file: string) => ({ file, text: library[file] });
  const { text, origins } = expandIncludes(fileOf(include), fileOf);
  const { tokens, dialect } = expand(text);
  const lines = text.split('\n');
  return parse(tokens, { version: 300, dialect }).declarations.flatMap((node): Word[] => {
    if (origins[node.first.line - 1][0] !== 0) return [];
    const above = lines.slice(0, node.first.line - 1);
    const comment = above.slice(above.findLastIndex((line) => !line.startsWith('//')) + 1);
    const about = comment.map((line) => line.slice(2).trim()).join(' ') || undefined;
    if (node.kind !== 'function') return declaratorsOf(node).map(({ name }) => ({ name, about, include }));
    const parameters = node.parameters.map(({ type, last }) =>
      spellingOf(tokens.slice(type.first.index, last.index + 1)),
    );
    return [{ name: node.name, takes: `(${parameters.join(', ')})`, about, include }];
  });
}
