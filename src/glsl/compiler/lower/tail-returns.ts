// `if (c) return a; return b;` is `if (c) r = a; else r = b;`, which needs no jump and often no branch.
import type { Statement } from '../../types/tree.ts';
import { summarise } from './summary.ts';

/** Each such rewrite nests the rest of the function one level deeper. */
const DEEPEST = 16;

function alwaysReturns(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  if (last?.kind === 'block') return alwaysReturns(last.body);
  return last?.kind === 'if' ? alwaysReturns(last.yes) && alwaysReturns(last.no) : last?.kind === 'return';
}

const known = new WeakMap<readonly Statement[], readonly Statement[] | undefined>();

/** The body rewritten so that nothing follows any `return`, if that can be done. */
export function withTailReturns(body: readonly Statement[]): readonly Statement[] | undefined {
  let tails = 0;
  function rewrite(list: readonly Statement[], depth: number): Statement[] {
    const index = list.findIndex(
      (node) =>
        node.kind === 'return' || (node.kind === 'if' && (alwaysReturns(node.yes) || alwaysReturns(node.no))),
    );
    const at = index < 0 ? list.length - 1 : index;
    const [before, node, after] = [list.slice(0, at), list[at], list.slice(at + 1)];
    if (!node || depth > DEEPEST) return [...list];
    if (node.kind === 'block') return [...before, { ...node, body: rewrite(node.body, depth + 1) }];
    if (node.kind === 'return') tails++;
    if (node.kind !== 'if') return [...before, node];
    const [yes, no] = [node.yes, node.no].map((arm) =>
      rewrite(alwaysReturns(arm) ? arm : [...arm, ...after], depth + 1),
    );
    return [...before, { ...node, yes, no }];
  }

  if (!known.has(body)) {
    const rewritten = rewrite(body, 0);
    known.set(body, tails === summarise(rewritten).returns ? rewritten : undefined);
  }
  return known.get(body);
}
