import type { Statement, StatementOf, Variable } from '../../types/tree.ts';
import type { Label } from '../ir/flow.ts';
import { type Lowering, withSetting } from './lowering.ts';
import { summariseAll } from './summary.ts';
import { planUnrolling } from './unrolling.ts';

export function lowerLoop(lowering: Lowering, loop: StatementOf<'loop'>): void {
  const { flow, probe, setting } = lowering;
  const { at, condition, step, body, testsLast } = loop;
  const test = (end: Label) =>
    condition && flow.branch(flow.op('not', lowering.expression(condition)[0]), () => flow.jump(end));
  const iterate = (onBreak: Label) => {
    probe.entered?.('iteration', '', at, setting.depth);
    const run = (onContinue?: Label) =>
      withSetting(lowering, { onBreak, onContinue }, () => lowering.statements(body));
    if (continues(body)) flow.scope(run);
    else run();
    if (step) lowering.expression(step);
  };
  const repeat = (end: Label) => {
    const { writes } = summariseAll([loop]);
    // A probe's own variables are in no summary.
    const changes = (variable: object) => !('storage' in variable) || writes.has(variable as Variable);
    flow.loop(at, changes, () => {
      if (!testsLast) test(end);
      iterate(end);
      if (testsLast) test(end);
    });
  };

  const { trips, isWhole } = planUnrolling(lowering, loop, () => flow.scope(iterate));
  const lowerAll = (end: Label) => {
    for (let trip = 0; trip < trips; trip++) {
      test(end);
      iterate(end);
    }
    if (!isWhole) repeat(end);
  };
  probe.entered?.('loop', '', at, setting.depth);
  withSetting(lowering, { depth: setting.depth + 1, unrollBudget: setting.unrollBudget / (trips || 1) }, () =>
    flow.scope(lowerAll),
  );
}

/** Whether a loop's body has a `continue` that is its own. */
function continues(body: readonly Statement[]): boolean {
  return body.some((node) => {
    if (node.kind === 'block') return continues(node.body);
    if (node.kind === 'if') return continues(node.yes) || continues(node.no);
    return node.kind === 'switch'
      ? node.cases.some((each) => continues(each.body))
      : node.kind === 'continue';
  });
}
