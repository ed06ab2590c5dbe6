// Common questions about a tree. acorn-walk does the walking, and takes no property's name for a variable's.
import type { AnyNode, CallExpression, Declaration, Function as FunctionNode, Identifier } from 'acorn';
import { ancestor, full, make, simple } from 'acorn-walk';
import type { Script } from './script.ts';

const STOP_AT_FUNCTIONS = make({ Function() {} });
const STOP_AT_VALUES = make({ Expression() {} });

/** A node and all below it, each after its own parts. */
export function nodesIn(node: AnyNode, walker?: typeof STOP_AT_FUNCTIONS): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(node, (each) => nodes.push(each), walker);
  return nodes;
}

/** Those that run when it does. */
export const outsideFunctions = (node: AnyNode): AnyNode[] => nodesIn(node, STOP_AT_FUNCTIONS);

/** A variable's name, a key, or the `b` of `a.b`. Missing where only running the code would tell. */
export function nameOf(node?: AnyNode | null): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'Literal') return String(node.value);
  if (node?.type === 'VariableDeclarator') return nameOf(node.id);
  if (node?.type !== 'MemberExpression' && node?.type !== 'Property') return undefined;
  const key = node.type === 'Property' ? node.key : node.property;
  return node.computed && key.type !== 'Literal' ? undefined : nameOf(key);
}

export const callsIn = (node: AnyNode): CallExpression[] =>
  nodesIn(node).filter((each) => each.type === 'CallExpression');

/** The variables that a piece of code declares, at any depth. */
export const declaredIn = ({ variableOf }: Script, nodes: AnyNode[]) =>
  nodes.flatMap((node) => {
    const variable = variableOf.get(node);
    return variable?.identifiers.includes(node as never) ? variable : [];
  });

/** The names that a declaration brings into being, without a look at any scope. */
export function namesDeclaredBy(declaration: Declaration): string[] {
  if ('id' in declaration) return [declaration.id.name];
  const names: string[] = [];
  const visitors = { VariablePattern: ({ name }: Identifier) => names.push(name) };
  simple(declaration, visitors as never, STOP_AT_VALUES);
  return names;
}

/** Each function, with the name of the variable or property that holds it. A default export's is `default`. */
export function functionsIn(root: AnyNode): { name?: string; node: FunctionNode & AnyNode }[] {
  const found: ReturnType<typeof functionsIn> = [];
  ancestor(root, {
    Function(node, _, path) {
      const holder = path.at(-2);
      const held = holder?.type === 'Property' || holder?.type === 'VariableDeclarator' ? holder : node.id;
      const name = holder?.type === 'ExportDefaultDeclaration' ? 'default' : nameOf(held);
      found.push({ name, node: node as FunctionNode & AnyNode });
    },
  });
  return found;
}

/** In the order of the text. A property's name is one too. */
export const childrenOf = (node: AnyNode): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string')
    .sort((a, b) => a.start - b.start);
