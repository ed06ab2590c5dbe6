// For an editor, whose text is half typed and has no tree.
import { codeOf, findWords } from '../preprocessor/tokens.ts';
import { builtInType } from '../types/type.ts';

/** The names that follow a type or `#define`. Later in a list there is no type before one, but a comma. */
export function declaredNames(text: string): { variables: string[]; functions: string[] } {
  const names = { variables: [] as string[], functions: [] as string[] };
  codeOf(text).forEach(({ kind, text }, at, tokens) => {
    if (kind !== 'name' || builtInType(text)) return;
    const before = tokens[at - 1]?.text;
    const isCalled = tokens[at + 1].text === '(';
    if (builtInType(before) || before === 'define' || (before === ',' && !isCalled))
      names[isCalled ? 'functions' : 'variables'].push(text);
  });
  return names;
}

/** It is a whole shader, and no file of helpers or other text. */
export function namesEntryPoint(text: string): boolean {
  const code = codeOf(text);
  return ['main', 'mainImage'].some(
    (name) => findWords(code, 'void', name, '(') ?? findWords(code, 'define', name),
  );
}
