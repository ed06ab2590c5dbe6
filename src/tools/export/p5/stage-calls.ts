// A p5 project shows no stages, so the statements that only mark one are cut out.
import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Statement } from '../../../javascript/link.ts';
import type { Binding } from '../../../javascript/modules.ts';
import { nodesIn } from '../../../javascript/tree.ts';
import { cutOut } from '../shared/text.ts';

type Cut = [start: number, end: number, by: string];

/** With the edits to make, and without the uses that go with them. */
export type Unstaged = Statement & { cuts: Cut[] };

export function withoutStages(statement: Statement, stage?: Binding): Unstaged {
  const callees = statement.uses.filter(({ binding }) => binding === stage).map(({ node }) => node);
  const { code } = statement.module;
  let cuts: Cut[] = [];
  if (callees.length > 0)
    fullAncestor(statement.node, (node, _, path) => {
      if (!onlyMarks(node, callees)) return;
      // Parts come first, so those inside this one have been cut already.
      cuts = [...cuts.filter(([, end]) => end <= node.start), cutOf(code, node, path.at(-2))];
    });
  const uses = statement.uses.filter(
    ({ node }) => !cuts.some(([start, end]) => start <= node.start && node.end <= end),
  );
  return { ...statement, uses, cuts };
}

function onlyMarks(node: AnyNode, callees: AnyNode[]): boolean {
  if (node.type === 'ExpressionStatement')
    return (
      node.expression.type === 'CallExpression' && callees.includes(node.expression.callee) && !assigns(node)
    );
  if (node.type !== 'IfStatement') return false;
  const branches = [node.consequent, node.alternate ?? []]
    .flat()
    .flatMap((branch) => (branch.type === 'BlockStatement' ? branch.body : [branch]));
  return branches.length > 0 && branches.every((branch) => onlyMarks(branch, callees)) && !assigns(node.test);
}

const assigns = (node: AnyNode): boolean =>
  nodesIn(node).some(({ type }) => type === 'AssignmentExpression' || type === 'UpdateExpression');

function cutOf(code: string, { start, end }: AnyNode, parent?: AnyNode): Cut {
  if (parent?.type !== 'BlockStatement') return [start, end, '{}'];
  // In code without semicolons, the call may be what keeps the next line from joining the last.
  const next = parent.body.find((other) => other.start >= end);
  return next && '[(`/+-'.includes(code[next.start]) ? [start, end, ';'] : [...cutOut(code, start, end), ''];
}
