// From a shader's text, in any dialect, to its tree and its types. The other passes start from this.
import { languageOf } from '../compiler/library/language.ts';
import { codeOf, type Token } from '../preprocessor/tokens.ts';
import { checkBrackets } from '../syntax/brackets.ts';
import { type Parsed, parse } from '../syntax/parse.ts';
import { type Declaration, declaratorsOf, type Node } from '../syntax/tree.ts';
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
  refuseWords(tokens);
  checkBrackets(tokens);
  const language = languageOf({ version: 300, dialect });
  const parsed = parse(tokens, language);
  const nodes = nodesIn(parsed.declarations);
  refuseDeclarations(parsed.declarations);
  const entry = checkEntry(parsed.declarations, nodes);

  const missing = undeclaredIn(tokens, parsed.declarations);
  const isToy = missing.has('mainImage') || entry !== 'main';
  const uniforms = Object.entries(isToy ? SHADERTOY_UNIFORMS : {})
    .map(([name, type]) => (missing.has(name) ? `uniform ${type} ${name};` : ''))
    .join('');
  const [output, prologue] = missing.has('gl_FragColor')
    ? ['out vec4 gl_FragColor;', `${uniforms}vec4 ${FRAG_COLOR};`]
    : ['', uniforms];
  // Line 0 is no line of the source.
  const supplied = codeOf(uniforms + output).map((token) => ({ ...token, line: 0 }));

  const typing = new Typing();
  const declarations = [...parse(supplied, language).declarations, ...parsed.declarations];
  const globals = variablesOf(checkDeclarations(new Context(language, typing), declarations).globals);
  const { evaluate } = language;
  return { ...expanded, ...parsed, tokens, nodes, typing, globals, prologue, entry, evaluate };
}

/** The words that are not the names of global variables. */
function undeclaredIn(tokens: readonly Token[], declarations: readonly Declaration[]): Set<string> {
  const words = new Set(tokens.map(({ text }) => text));
  for (const node of declarations) for (const { name } of declaratorsOf(node)) words.delete(name);
  return words;
}
