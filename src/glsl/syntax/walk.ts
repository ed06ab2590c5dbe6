import type { Node } from './tree.ts';

/** They may lie in parts that are no nodes themselves, such as a declarator. */
export function childrenOf(parent: object, found: Node[] = []): Node[] {
  for (const part of Object.values(parent)) {
    // Of all that a node holds, only a token has no `first` and is no list.
    if (typeof part !== 'object' || !(part.first || Array.isArray(part))) continue;
    if (part.kind) found.push(part);
    else childrenOf(part, found);
  }
  return found;
}

/** These nodes and all inside them, each before its children. */
export function nodesIn(roots: readonly Node[], found: Node[] = []): Node[] {
  for (const node of roots) {
    found.push(node);
    nodesIn(childrenOf(node), found);
  }
  return found;
}
