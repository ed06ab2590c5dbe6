import { isConstant } from '../ir/builder.ts';
import type { Label } from '../ir/flow.ts';
import type { Statement, StatementOf, Variable } from '../types/tree.ts';
import { type Lowering, withSetting } from './lowering.ts';
import { summarise, summariseAll } from './summary.ts';

type Loop = StatementOf<'loop'>;

/** Unrolled, a loop's counter is a constant, and what depends only on it and on uniforms leaves the pixel. */
export const UNROLL_BUDGET = 2500;
const MOST_UNROLLED = 32;

export function lowerLoop(lowering: Lowering, loop: Loop): void {
  const { flow, probe, setting } = lowering;
  const { at, condition, step, body, testsLast } = loop;
  const trips = tripsOf(lowering, loop);
  const inside = { depth: setting.depth + 1, unrollBudget: setting.unrollBudget / (trips || 1) };
  probe.entered?.('loop', '', at, setting.depth);

  const iterate = (onBreak?: Label) => {
    probe.entered?.('iteration', '', at, setting.depth);
    const run = (onContinue?: Label) =>
      withSetting(lowering, { onBreak, onContinue }, () => lowering.statements(body));
    if (leaves(body, 'continue')) flow.scope(run);
    else run();
    if (step) lowering.expression(step);
  };
  const unroll = (end?: Label) => {
    for (let trip = 0; trip < (trips ?? 0); trip++) iterate(end);
  };
  const repeat = (end: Label) => {
    const { writes } = summariseAll([loop]);
    const test = () =>
      condition && flow.branch(flow.op('not', lowering.expression(condition)[0]), () => flow.jump(end));
    // A probe's own variables are in no summary.
    const changes = (variable: object) => !('storage' in variable) || writes.has(variable as Variable);
    flow.loop(at, changes, () => {
      if (!testsLast) test();
      iterate(end);
      if (testsLast) test();
    });
  };
  withSetting(lowering, inside, () => {
    if (trips === undefined) flow.scope(repeat);
    else if (leaves(body, 'break')) flow.scope(unroll);
    else unroll();
  });
}

/** Whether a body has a `break` or a `continue` that is its own. */
export function leaves(body: readonly Statement[], kind: 'break' | 'continue'): boolean {
  return body.some((node) => {
    if (node.kind === 'block') return leaves(node.body, kind);
    if (node.kind === 'if') return leaves(node.yes, kind) || leaves(node.no, kind);
    if (node.kind === 'switch')
      return kind === 'continue' && node.cases.some((each) => leaves(each.body, kind));
    return node.kind === kind;
  });
}

/** How often a loop runs, if that is known, and seldom enough to unroll it. */
function tripsOf(lowering: Lowering, { condition, step, body, testsLast }: Loop): number | undefined {
  const { flow, setting } = lowering;
  if (!condition || testsLast || summariseAll([condition]).writes.size > 0) return undefined;
  const { writes, weight } = summarise(body);
  const most = Math.min(
    MOST_UNROLLED,
    setting.unrollBudget / (weight + summariseAll([condition, step]).weight + 1),
  );
  return flow.aside(() => {
    const unknown = flow.given(flow.block);
    for (let trips = 0; trips <= most; trips++) {
      const [goesOn] = lowering.expression(condition);
      if (!isConstant(goesOn)) break;
      if (!goesOn.bits) return trips;
      for (const [variable, values] of flow.variables)
        if (writes.has(variable as Variable))
          flow.assign(
            variable,
            values.map(() => unknown),
          );
      if (step) lowering.expression(step);
    }
    return undefined;
  });
}
