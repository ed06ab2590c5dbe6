import type { Declarator, Node, TypeName } from './tree.ts';

type Children = (Node | undefined)[];

const inType = ({ members = [], array }: TypeName): Children => [...members, array?.length];
const inDeclarator = (name?: Declarator): Children => [name?.array?.length, name?.initial];

export function childrenOf(node: Node): Children {
  switch (node.kind) {
    case 'call':
      return [node.array?.length, ...node.args];
    case 'list':
      return node.args;
    case 'field':
    case 'length':
      return [node.base];
    case 'index':
      return [node.base, node.index];
    case 'unary':
      return [node.operand];
    case 'step':
      return [node.target];
    case 'binary':
      return [node.left, node.right];
    case 'assign':
      return [node.target, node.value];
    case 'choice':
    case 'if':
      return [node.condition, node.yes, node.no];
    case 'variables':
      return [...inType(node.type), ...node.names.flatMap(inDeclarator)];
    case 'uniformBlock':
      return [...inType(node.type), ...inDeclarator(node.instance)];
    case 'function':
      return [
        ...inType(node.returns),
        ...node.parameters.flatMap((parameter) => [...inType(parameter.type), ...inDeclarator(parameter)]),
        node.body,
      ];
    case 'loop':
      return [node.start, node.condition, node.step, node.body];
    case 'block':
      return node.body;
    case 'switch':
      return [node.selector, ...node.body];
    case 'expression':
      return [node.expression];
    case 'case':
      return [node.label];
    case 'return':
    case 'stage':
      return [node.value];
    default:
      return [];
  }
}

/** These nodes and all inside them, each before its children. */
export function nodesIn(roots: Readonly<Children>, found: Node[] = []): Node[] {
  for (const node of roots) {
    if (!node) continue;
    found.push(node);
    nodesIn(childrenOf(node), found);
  }
  return found;
}
