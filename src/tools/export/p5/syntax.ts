import { type AnyNode, type Comment, type Identifier, type Program, parse } from 'acorn';
import { transform } from 'sucrase';
import { messageOf, Problem } from '../../../common/problem.ts';

export interface Script {
  code: string;
  program: Program;
  comments: Comment[];
}

/** Parses TypeScript or JavaScript. `code` is the text without its types. */
export function parseScript(text: string, file: string): Script {
  try {
    const plain = text.replace(/\r\n?/g, '\n');
    const { code } = transform(plain, {
      transforms: ['typescript'],
      disableESTransforms: true,
      // JavaScript runs a module whose imports nothing uses, and TypeScript does not.
      keepUnusedImports: /\.m?js$/i.test(file),
    });
    const comments: Comment[] = [];
    const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', onComment: comments });
    return { code, program, comments };
  } catch (error) {
    throw new Problem('compile', messageOf(error), { file });
  }
}

/** Visits a node and all below it, except where `visit` returns false. */
export function walk(node: AnyNode, visit: (node: AnyNode, parent?: AnyNode) => unknown, parent?: AnyNode) {
  if (visit(node, parent) === false) return;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === 'string') walk(child, visit, node);
  }
}

/** A node and all below it that runs when it does, which leaves out functions. */
export function outsideFunctions(node: AnyNode): AnyNode[] {
  const found: AnyNode[] = [];
  walk(node, (child) => !child.type.includes('Function') && found.push(child));
  return found;
}

/** Tells a variable's name from a property's or a label's. */
export function isVariable(node: AnyNode, parent?: AnyNode): node is Identifier {
  if (node.type !== 'Identifier') return false;
  if (!parent) return true;
  if ('computed' in parent && parent.computed) return true;
  if (parent.type === 'Property') return parent.value === node;
  return !['key', 'property', 'label', 'meta'].some((field) => Reflect.get(parent, field) === node);
}

/** The variables that a declaration, or a pattern in one, brings into being. */
export function declaredBy(node: AnyNode | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'VariableDeclarator':
      return declaredBy(node.id);
    case 'VariableDeclaration':
      return node.declarations.flatMap(declaredBy);
    case 'ObjectPattern':
      return node.properties.flatMap(declaredBy);
    case 'ArrayPattern':
      return node.elements.flatMap(declaredBy);
    case 'Property':
      return declaredBy(node.value);
    case 'AssignmentPattern':
      return declaredBy(node.left);
    case 'RestElement':
      return declaredBy(node.argument);
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return node.declaration?.type.endsWith('Declaration') ? declaredBy(node.declaration) : [];
    default:
      return [];
  }
}

/** Every variable's name in a piece of code, declared there or not. */
export function variablesIn(node: AnyNode): Set<string> {
  const names = new Set<string>();
  walk(node, (child, parent) => void (isVariable(child, parent) && names.add(child.name)));
  return names;
}

export const nameOf = (key: AnyNode): string =>
  key.type === 'Identifier' ? key.name : String(Reflect.get(key, 'value'));
