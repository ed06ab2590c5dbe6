// From a shader's text, in any dialect, to its tree and its types. The other passes start from this.
import { languageOf } from '../compiler/library/language.ts';
import { codeOf, type Token } from '../preprocessor/tokens.ts';
import { checkBrackets } from '../syntax/brackets.ts';
import { type Parsed, parse } from '../syntax/parse.ts';
import { declaratorsOf, type Node } from '../syntax/tree.ts';
import { nodesIn } from '../syntax/walk.ts';
import { checkDeclarations } from '../types/check.ts';
import { Context, type Language, Typing } from '../types/context.ts';
import { type Variable, variablesOf } from '../types/tree.ts';
import { checkEntry, type Entry, type Expanded } from './entry.ts';
import { FRAG_COLOR } from './names.ts';
import { refuseDeclarations, refuseWords, withOneOutput } from './refusals.ts';
import { SHADERTOY_UNIFORMS } from './supplied.ts';

export interface Analysis extends Expanded, Parsed {
  /** Every node of the declarations, each before its children. */
  nodes: readonly Node[];
  /** Each word, with the token where it first stands. */
  words: ReadonlyMap<string, Token>;
  typing: Typing;
  /** Its own, and those that it uses and its home tool declares. */
  globals: readonly Variable[];
  /** Declares the latter, in the built program's words. */
  prologue: string;
  entry: Entry;
  evaluate: Language['evaluate'];
}

/** Throws at the first fault. */
export function analyse(expanded: Expanded): Analysis {
  const { dialect } = expanded;
  const tokens = withOneOutput(expanded.tokens);
  const words = new Map<string, Token>();
  for (const token of tokens) if (!words.has(token.text)) words.set(token.text, token);
  refuseWords(words);
  checkBrackets(tokens);
  const language = languageOf({ version: 300, dialect });
  const parsed = parse(tokens, language);
  const nodes = nodesIn(parsed.declarations);
  refuseDeclarations(parsed.declarations);
  const entry = checkEntry(parsed.declarations, nodes);

  const declared = new Set(parsed.declarations.flatMap(declaratorsOf).map(({ name }) => name));
  const isMissing = (name: string) => words.has(name) && !declared.has(name);
  const isToy = isMissing('mainImage') || entry !== 'main';
  const uniforms = Object.entries(isToy ? SHADERTOY_UNIFORMS : {})
    .map(([name, type]) => (isMissing(name) ? `uniform ${type} ${name};` : ''))
    .join('');
  const [output, prologue] = isMissing('gl_FragColor')
    ? ['out vec4 gl_FragColor;', `${uniforms}vec4 ${FRAG_COLOR};`]
    : ['', uniforms];
  // Line 0 is no line of the source.
  const supplied = codeOf(uniforms + output).map((token) => ({ ...token, line: 0 }));

  const typing = new Typing();
  const declarations = [...parse(supplied, language).declarations, ...parsed.declarations];
  const globals = variablesOf(checkDeclarations(new Context(language, typing), declarations).globals);
  const { evaluate } = language;
  return { ...expanded, ...parsed, tokens, words, nodes, typing, globals, prologue, entry, evaluate };
}
