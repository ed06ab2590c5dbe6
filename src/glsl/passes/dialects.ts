// Every dialect is compiled as GLSL ES 3.00. These edits write out what that has in another form, or not at all.
import { isNewIn300 } from '../compiler/library/language.ts';
import { isBuiltIn } from '../compiler/library/library.ts';
import { isPrecision } from '../syntax/keywords.ts';
import { declaratorsOf, type Expression, type Node, type Prototype, qualifierOf } from '../syntax/tree.ts';
import type { Analysis } from './analyse.ts';
import type { Edits } from './edits.ts';
import { OWN, RENAMED } from './names.ts';

/** Of a variable, a member or a struct. One called `texture` would hide the function that texture2D becomes. */
export const builtNameOf = ({ ownWords }: Analysis, name: string): string =>
  ownWords.has(name) || isNewIn300(name) ? OWN + name : (RENAMED.get(name) ?? name);

/** 3.00 took some words that were free before, dropped others, and lets no built-in function be overloaded. */
export function rename(analysis: Analysis, edits: Edits): void {
  const { tokens, words, nodes, typing } = analysis;
  const renamed = new Set([...words.keys()].filter((word) => builtNameOf(analysis, word) !== word));
  for (const token of tokens)
    if (token.kind === 'name' && renamed.has(token.text)) edits.set(token, builtNameOf(analysis, token.text));
  for (const node of nodes) {
    if (node.kind !== 'call' && node.kind !== 'function') continue;
    const callee = typing.calleeOf(node);
    if (callee?.builtIn) edits.set(node.at, callee.name);
    else if ((callee || node.kind === 'function') && isBuiltIn(node.at.text))
      edits.set(node.at, OWN + node.at.text);
  }
}

/** Desktop GPUs compute everything at high precision, whatever a shader asks for, and so does a check. */
export function removePrecision({ tokens, nodes }: Analysis, edits: Edits): void {
  for (const token of tokens) if (isPrecision(token.text)) edits.set(token, '');
  for (const node of nodes) if (node.kind === 'precision') edits.replace(node);
}

/** The liberties that the checker has allowed. */
export function spellOut(analysis: Analysis, edits: Edits): void {
  const { nodes, typing } = analysis;
  // Children first, so that a conversion goes around those inside it.
  for (const node of nodes.toReversed()) {
    if (node.kind === 'function' && hidesParameter(node)) edits.wrap(node.body ?? node, '{', '}');
    if (node.kind === 'variables') {
      const constant = qualifierOf(node.type, 'const');
      if (constant && node.names.some((name) => typing.variables.get(name)?.storage === 'plain'))
        edits.replace(constant);
    }
    if (node.kind !== 'list' && typing.conversions.size === 0) continue;
    const typed = typing.expressions.get(node as Expression);
    if (typed && node.kind === 'list') {
      const { name, element, length } = typed.type;
      const brackets = element ? `[${length}]` : '';
      edits.set(node.first, `${builtNameOf(analysis, element?.name ?? name)}${brackets}(`);
      edits.set(node.last, ')');
      if (edits.beside(node.last, -1).text === ',') edits.set(edits.beside(node.last, -1), '');
    }
    const wanted = typed && typing.conversions.get(typed);
    if (wanted && isSequence(node)) edits.wrap(node, '(', ')');
    if (wanted) edits.wrap(node, `${wanted.name}(`, ')');
  }
}

const isSequence = (node: Node): boolean => node.kind === 'binary' && node.operator === ',';

function hidesParameter({ parameters, body }: Prototype): boolean {
  const locals = body?.body.flatMap(declaratorsOf) ?? [];
  return locals.some(({ name }) => parameters.some((parameter) => parameter.name === name));
}
