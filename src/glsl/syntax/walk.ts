import type { Node } from './tree.ts';

/** They may lie in parts that are no nodes themselves, such as a declarator. */
function eachChild(parent: object, visit: (child: Node) => void): void {
  for (const key in parent) {
    const part = parent[key as never] as Node;
    if (typeof part !== 'object' || key === 'at' || key === 'first' || key === 'last') continue;
    // Of all that a node holds, only a token has no `first` and is no list.
    if (!(part.first || Array.isArray(part))) continue;
    if (part.kind) visit(part);
    else eachChild(part, visit);
  }
}

export function childrenOf(parent: Node): Node[] {
  const found: Node[] = [];
  eachChild(parent, (child) => found.push(child));
  return found;
}

/** These nodes and all inside them, each before its children. */
export function nodesIn(roots: readonly Node[]): Node[] {
  const found: Node[] = [];
  eachChild(roots, function visit(node) {
    found.push(node);
    eachChild(node, visit);
  });
  return found;
}
