// What can be told of a piece of a shader without lowering it.
import { childrenOf, type Expression, rootOf, type Statement, type Variable } from '../../types/tree.ts';

export interface Summary {
  /** The variables that it may assign to, through calls too. */
  writes: Set<Variable | undefined>;
  /** Roughly how many operations it becomes, with every call inlined and no loop unrolled. */
  weight: number;
  /** How many of the shader's own expressions and statements it has, likewise. */
  size: number;
  /** How many `return` statements of its own it has. */
  returns: number;
}

const known = new WeakMap<readonly Statement[], Summary>();

export function summarise(body: readonly Statement[]): Summary {
  const summary = known.get(body) ?? summariseAll(body);
  known.set(body, summary);
  return summary;
}

export function summariseAll(nodes: readonly (Statement | Expression | undefined)[]): Summary {
  const summary: Summary = { writes: new Set(), weight: 0, size: 0, returns: 0 };
  const open = [...nodes];
  while (open.length > 0) {
    const node = open.pop();
    if (!node) continue;
    for (const child of childrenOf(node)) open.push(child);
    summary.size++;
    if (node.kind === 'return') summary.returns++;
    if (node.kind === 'assign') summary.writes.add(rootOf(node.target));
    if (node.kind === 'binary' || node.kind === 'assign') summary.weight += node.type.size;
    if (node.kind !== 'call') continue;

    const { routine, args } = node;
    const callee = routine.scalarForm ?? routine;
    const { writes, weight, size } = callee.body
      ? summarise(callee.body)
      : { writes: [], weight: 1, size: 0 };
    if (!routine.builtIn) summary.size += size;
    summary.weight += weight * (routine.scalarForm ? routine.returns.size : 1);
    if (!routine.builtIn) for (const variable of writes) summary.writes.add(variable);
    for (const [index, { storage }] of routine.parameters.entries())
      if (storage !== 'in') summary.writes.add(rootOf(args[index]));
  }
  return summary;
}
