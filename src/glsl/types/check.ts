import { fail } from '../source/error.ts';
import type * as Syntax from '../syntax/tree.ts';
import { declaratorsOf } from '../syntax/tree.ts';
import { Context, type Language } from './context.ts';
import { checkMembers, checkPrecision, checkVariables } from './declarations.ts';
import { withBrackets } from './expressions.ts';
import { providePipeline } from './pipeline.ts';
import { readQualifiers } from './qualifiers.ts';
import { checkCallGraph, checkRoutine } from './routines.ts';
import { type Routine, type Shader, type Variable, variablesOf } from './tree.ts';
import { partAt } from './type.ts';

const declared = (variable: Variable) => ({ kind: 'declare' as const, at: variable.at, variable });

/** Resolves names and types, and refuses whatever the specification does. */
export function check(
  nodes: Syntax.Declaration[],
  language: Language,
  extensions: ReadonlySet<string>,
): Shader {
  const context = new Context(language);
  const { globals, routines } = checkDeclarations(context, nodes, extensions);
  checkCallGraph(routines);
  const main = context.find('main')?.routines?.[0];
  if (!main?.body) fail(nodes.at(-1)?.at ?? { line: 1, column: 1 }, 'The shader has no "void main()".');
  const outputs = variablesOf(globals).filter(({ storage }) => storage === 'output');
  return { globals, main, colour: colourAmong(outputs, main) };
}

export function checkDeclarations(
  context: Context,
  nodes: readonly Syntax.Declaration[],
  extensions: ReadonlySet<string> = new Set(),
): { globals: Shader['globals']; routines: Set<Routine> } {
  const routines = new Set<Routine>();
  const prototyped = new Set<Routine>();
  const pipeline = providePipeline(context, extensions).map(declared);
  const own = nodes.flatMap((node) => {
    if (node.kind === 'variables') return checkVariables(context, node);
    if (node.kind === 'uniformBlock') return checkUniformBlock(context, node).map(declared);
    if (node.kind === 'function') routines.add(checkRoutine(context, node, prototyped));
    else if (node.kind === 'precision') checkPrecision(context, node.type);
    else if (!context.dialect) checkBareQualifiers(context, node);
    return [];
  });
  return { globals: [...pipeline, ...own], routines };
}

function checkUniformBlock(context: Context, node: Syntax.NodeOf<'uniformBlock'>): Variable[] {
  const { at, instance } = node;
  const { name, members = [], qualifiers } = node.type;
  context.needs300(at, 'A uniform block');
  if (!readQualifiers(context, qualifiers, 'a uniform block').words.has('uniform'))
    fail(at, 'A block must be "uniform".');
  const block = checkMembers(context, name, members, 'a member of a uniform block');
  if (block.hasSampler && !context.dialect) fail(at, 'A uniform block cannot hold a sampler.');
  // A dialect's block is written out as a struct or as its members, so its own name is free.
  if (!context.dialect) context.declare(name, at, {});
  return declaratorsOf(node).map(({ name, at, array }, index) => {
    const type = instance ? withBrackets(context, block, array) : partAt(block, index);
    const variable: Variable = { name, type, at, storage: 'uniform', readOnly: true };
    context.declare(name, at, { variable });
    return variable;
  });
}

function checkBareQualifiers(context: Context, node: Syntax.NodeOf<'qualifiers'>): void {
  const { at, qualifiers, names } = node;
  if (qualifiers.length === 0) fail(at, 'A semicolon cannot stand by itself outside a function.');
  if (names.length === 0 && readQualifiers(context, qualifiers, 'a uniform block').words.size < 2)
    fail(at, 'Expected a type after these qualifiers.');
  for (const name of names) {
    const storage = context.find(name.text)?.variable?.storage;
    const fits =
      storage === 'output' || (context.isOld && storage === 'input' && name.text !== 'gl_FrontFacing');
    if (!fits || qualifiers.length > 1) fail(name, `"${name.text}" cannot be made invariant.`);
  }
}

function colourAmong(outputs: Variable[], main: Routine): Variable | undefined {
  const old = outputs.filter(({ name, written }) => written && /^gl_Frag(Color|Data)$/.test(name));
  if (old.length > 1) fail(main.at, 'A shader writes to gl_FragColor or to gl_FragData, not to both.');
  const own = outputs.filter(({ name }) => !name.startsWith('gl_'));
  const taken = new Set<number>();
  for (const { at, location, type } of own) {
    if (location === undefined && own.length > 1)
      fail(at, 'Of several outputs, each needs "layout(location = …)".');
    for (let index = 0; index < (type.length || 1); index++) {
      const slot = (location ?? 0) + index;
      if (taken.has(slot) || slot >= 8) fail(at, `The location ${slot} is taken, or out of range.`);
      taken.add(slot);
    }
  }
  return old[0] ?? own.find(({ location }) => !location);
}
