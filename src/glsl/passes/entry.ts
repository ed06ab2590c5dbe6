// Where a shader starts. That is `main`, or else Shadertoy's `mainImage`, which may be a macro.
import { nearestName } from '../../common/problem.ts';
import { LenientPreprocessor } from '../preprocessor/lenient.ts';
import type { Dialect } from '../preprocessor/rules.ts';
import { findWords, type Token, tokenise } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import { type Declaration, type Node, type Prototype, qualifierOf, rootOf } from '../syntax/tree.ts';
import { OWN } from './names.ts';

/** The function that holds what a `mainImage` macro expands to. */
const MACRO_ENTRY = 'diptych_mainImage';
const ENTRIES = ['main', MACRO_ENTRY, 'mainImage'] as const;
export type Entry = (typeof ENTRIES)[number];

/** A shader's tokens, as the preprocessor leaves them. */
export interface Expanded {
  tokens: Token[];
  dialect: Dialect;
  /** What `__VERSION__` is in its home. */
  version: number;
  versionLine?: number;
}

const hasMain = (tokens: readonly Token[]): boolean => findWords(tokens, 'main', '(') !== undefined;

/**
 * Shadertoy gives a shader without `#version` 3.00, and all others give it 1.00.
 * A Shadertoy that someone has given a `main` still reads Shadertoy's own macro.
 */
export function preprocessorFor(tokens: readonly Token[], mayHaveMain = true): LenientPreprocessor {
  const isToy = findWords(tokens, 'mainImage') !== undefined;
  return new LenientPreprocessor(isToy && !(mayHaveMain && hasMain(tokens)) ? 300 : 100, isToy);
}

/** A `main` counts only if the preprocessor leaves it in. */
export function expand(text: string): Expanded {
  const input = tokenise(text);
  const first = expandBy(preprocessorFor(input, false), input);
  if (first.versionLine || first.version === 100 || !hasMain(first.tokens)) return first;
  return expandBy(preprocessorFor(first.tokens), tokenise(text));
}

function expandBy(preprocessor: LenientPreprocessor, input: Token[]): Expanded {
  let tokens = preprocessor.read(input);
  preprocessor.finish();
  // A macro that has served to define the function is done with. Any other stands for it, or wraps it.
  const macro = preprocessor.macros.definitionOf('mainImage');
  if (macro && !hasMain(tokens) && !(macro.isUsed && findWords(tokens, 'mainImage')))
    tokens = tokens.concat(preprocessor.read(callAt(macro.at)));
  tokens.push(input[input.length - 1]);
  const { dialect, version, versionLine } = preprocessor;
  return { tokens, dialect, version, versionLine };
}

/** Shadertoy's own call of `mainImage`. It stands where the macro is defined, so that errors point there. */
function callAt({ line, column }: Token): Token[] {
  const [colour, coord] = [`${OWN}fragColor`, `${OWN}fragCoord`];
  return tokenise(
    `void ${MACRO_ENTRY}(inout vec4 ${colour}, vec2 ${coord}) { mainImage(${colour}, ${coord}); }`,
  ).map((token) => ({ ...token, line, column, isExpanded: true, frozen: token.text !== 'mainImage' }));
}

/** A shader that lacks an entry point or an output most often has one that is misspelt. */
export function checkEntry(declarations: readonly Declaration[], nodes: readonly Node[]): Entry {
  const functions = declarations.filter((node): node is Prototype => node.kind === 'function' && !!node.body);
  const entry = ENTRIES.find((name) => functions.some((node) => node.name === name));
  if (!entry) {
    const called = new Set(nodes.map((node) => node.kind === 'call' && node.name));
    const uncalled = functions.filter(({ name }) => !called.has(name)).map(({ at }) => at);
    const cause = 'The shader has neither main() nor mainImage().';
    failAtSlip(cause, ['main', 'mainImage'], uncalled, uncalled.at(-1));
  }
  const isOutput = (node: Node) =>
    node.kind === 'name'
      ? node.name === 'gl_FragColor'
      : node.kind === 'variables' && qualifierOf(node.type, 'out');
  if (entry === 'main' && !nodes.some(isOutput)) {
    const assigned = nodes.flatMap((node) => (node.kind === 'assign' && rootOf(node.target)?.at) || []);
    const cause = 'The shader has no output: it neither writes gl_FragColor nor declares an "out vec4".';
    failAtSlip(cause, ['gl_FragColor'], assigned, functions.find(({ name }) => name === 'main')?.at);
  }
  return entry;
}

/** Fails at the suspect that is most like a wanted name, or else at `otherwise`. */
function failAtSlip(cause: string, wanted: string[], suspects: Token[], otherwise?: Token): never {
  const names = suspects.map(({ text }) => text);
  for (const name of wanted) {
    const slip = nearestName(name, names);
    if (slip) fail(suspects[names.indexOf(slip)], `${cause} Should ${slip} be ${name}?`);
  }
  return fail(otherwise ?? { line: 0 }, cause);
}
