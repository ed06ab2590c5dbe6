// A shader's top level is where dialects differ: what comes in, what goes out, and when globals get their values.
import { isPrecision } from '../syntax/keywords.ts';
import { type Declarator, type NodeOf, qualifierOf, type TypeName, type Variables } from '../syntax/tree.ts';
import type { Analysis } from './analyse.ts';
import type { Edits } from './edits.ts';

/**
 * Makes inputs and outputs plain variables, for the wrapper to serve, and uniforms plain uniforms.
 * Gives the functions that set the globals which are not constant, to be called in this order.
 */
export function rewriteGlobals({ declarations, typing }: Analysis, edits: Edits): string[] {
  const initialisers: string[] = [];

  /** A name with its array's length, which may have come from a value that is no longer there. */
  function declared(name: Declarator): string {
    const length = typing.variables.get(name)?.type.length;
    return edits.textOf(name.at) + (length ? `[${length}]` : '');
  }

  /** GLSL ES 3.00 wants a global's value constant, where 1.00 and desktop drivers take uniforms and coordinates. */
  function initialiseLate({ type, names, last }: Variables): void {
    const initialiser = `diptych_start${initialisers.length}`;
    initialisers.push(initialiser);
    edits.append(type.last, `${names.map(declared).join(', ')}; void ${initialiser}() {`);
    // As in `float, a = b;`.
    if (edits.beside(type.last, 1).text === ',') edits.set(edits.beside(type.last, 1), '');
    for (const name of names) {
      if (name.array) edits.replace(name.array);
      if (!name.initial) edits.replace(name);
      edits.set(edits.beside(name.last, 1), ';');
    }
    edits.append(last, '}');
  }

  for (const node of declarations) {
    // An empty statement is an error at the top level, and `invariant x;` would name a plain variable.
    if (node.kind === 'qualifiers') edits.replace(node);
    if (node.kind === 'uniformBlock') openBlock(node, edits);
    if (node.kind !== 'variables') continue;
    const isUniform = qualifierOf(node.type, 'uniform');
    keepQualifier(node.type, edits, isUniform ? 'uniform' : 'const');
    const values = node.names.flatMap(({ initial }) => (initial && typing.expressions.get(initial)) || []);
    if (isUniform ? values.length === 0 : values.every(({ constant }) => constant)) continue;
    if (node.type.array) edits.replace(node.type.array);
    if (isUniform) for (const name of node.names) edits.replace(name, declared(name));
    else initialiseLate(node);
  }
  return initialisers;
}

function keepQualifier({ qualifiers }: TypeName, edits: Edits, kept?: string): void {
  for (const qualifier of qualifiers)
    if (qualifier.text !== kept && !isPrecision(qualifier.text)) edits.replace(qualifier);
}

/** A block with an instance's name becomes a struct, and one without becomes its members. */
function openBlock(block: NodeOf<'uniformBlock'>, edits: Edits): void {
  const { type, instance, first, last } = block;
  for (const member of type.members ?? []) {
    keepQualifier(member.type, edits);
    if (!instance) edits.prepend(member.first, 'uniform');
  }
  const name = `diptych_${type.name}`;
  edits.replace({ first, last: edits.beside(type.at, 1) }, instance && `struct ${name} {`);
  if (instance) edits.append(type.last, `; uniform ${name}`);
  else edits.replace({ first: type.last, last });
}
