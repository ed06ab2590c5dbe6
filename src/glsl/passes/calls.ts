// Where a shader calls built-in functions, for those who experiment on them or give advice.
import type { ShaderSource } from '../source/source.ts';
import { contains, type Node, type NodeOf } from '../syntax/tree.ts';
import { translate } from './translate.ts';

export type Call = NodeOf<'call'>;

/** In the order of the text. One that is written in a macro counts once, however often that is used. */
export function callsOf(source: ShaderSource, names: readonly string[]): Call[] {
  const { nodes, typing } = translate(source);
  const calls = new Map<number, Call>();
  for (const node of nodes)
    if (node.kind === 'call' && names.includes(node.name) && typing.calleeOf(node)?.builtIn)
      calls.set(node.at.offset, node);
  return [...calls.values()].sort((a, b) => a.at.offset - b.at.offset);
}

/** The innermost block around a call, or else the global declaration. */
export function scopeOf(source: ShaderSource, call: Call): Node {
  const around = translate(source).nodes.filter((node) => contains(node, call));
  return around.findLast(({ kind }) => kind === 'block') ?? around[0];
}
