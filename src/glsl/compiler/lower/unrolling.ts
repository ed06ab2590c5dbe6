// Unrolled, a loop's counter is a constant, and what depends only on it, the uniforms, the row or the column leaves the pixel.

import type { StatementOf, Variable } from '../../types/tree.ts';
import { isConstant } from '../ir/builder.ts';
import { type Lowering, withSetting } from './lowering.ts';
import { summarise, summariseAll } from './summary.ts';

type Loop = StatementOf<'loop'>;

/** In operations. Any loop that fits this is unrolled, and the loops inside it share what is left. */
export const UNROLL_BUDGET = 2500;
const MOST_TRIPS = 32;

/** A loop may take so many times the budget, and so many trips, if it hoists this share of what stays. */
const PAYING = { budgets: 6, trips: 256, share: 0.3 };
/** Of a loop that a uniform ends, so many trips are written out before the loop itself. */
const PEELED_TRIPS = 8;

interface Plan {
  trips: number;
  /** No loop is left after them. */
  isWhole: boolean;
}

/** `iterate` lowers the body and the step once. */
export function planUnrolling(lowering: Lowering, loop: Loop, iterate: () => void): Plan {
  const { flow, probe, setting } = lowering;
  const { condition, step, body, testsLast } = loop;
  const none = { trips: 0, isWhole: false };
  if (!condition || testsLast || summariseAll([condition]).writes.size > 0) return none;
  const fitting =
    setting.unrollBudget / (summarise(body).weight + summariseAll([condition, step]).weight + 1);
  const plan = countTrips(lowering, loop, Math.min(fitting * PAYING.budgets, PAYING.trips));
  if (plan?.isWhole && plan.trips <= Math.min(fitting, MOST_TRIPS)) return plan;
  // A probe that may change any step leaves little to hoist.
  if (!plan || setting.isTrial || probe.step) return none;

  // The first trip also hoists what no counter affects, so it is the second that tells.
  const pays = flow.aside(() =>
    withSetting(lowering, { isTrial: true, unrollBudget: setting.unrollBudget / plan.trips }, () => {
      iterate();
      const { spent, hoisted } = flow;
      iterate();
      return flow.hoisted - hoisted > (flow.spent - spent) * PAYING.share;
    }),
  );
  return pays ? plan : none;
}

/** Runs the loop's head alone, for at most so many trips. */
function countTrips(lowering: Lowering, { condition, step, body }: Loop, most: number): Plan | undefined {
  const { flow } = lowering;
  const { writes } = summarise(body);
  return flow.aside(() => {
    const unknown = flow.given(flow.block);
    const changing = [...flow.variables].filter(([variable]) => writes.has(variable as Variable));
    for (let trips = 0; trips <= most && condition; trips++) {
      const [goesOn] = lowering.expression(condition);
      if (goesOn.home !== flow.frame) break;
      if (isConstant(goesOn) && !goesOn.bits) return { trips, isWhole: true };
      if (!isConstant(goesOn) && trips >= PEELED_TRIPS)
        return most >= trips * 3 ? { trips, isWhole: false } : undefined;
      for (const [variable, { length }] of changing) flow.assign(variable, new Array(length).fill(unknown));
      if (step) lowering.expression(step);
    }
    return undefined;
  });
}
