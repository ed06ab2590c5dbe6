// The sides may compute alike and decide differently, as when a loop is one turn short.
import type { Experiments, TracedPixel } from './experiments.ts';
import { isDecision, type Step } from './steps.ts';

/** Of a tape's entries, for one pixel. */
const BUDGET = 1.5e5;
const MOST_FLIPS = 48;

/** The decision before the step `end` which, taken the other way, brings the shader nearest to the reference. */
export function findFlip(experiments: Experiments, pixel: TracedPixel, end: number): Step | undefined {
  const { shader, run: unchanged } = pixel;
  const decisions = shader.steps
    .filter((step) => step.index < end && isDecision(step) && !shader.isRight[step.index])
    .slice(-Math.min(MOST_FLIPS, Math.ceil(BUDGET / unchanged.tape.sites.length)));

  let best: { decision?: Step; gain: number } = { gain: 0 };
  for (const decision of decisions) {
    const run = experiments.runAt(pixel, (entry, _, value) => (entry === decision.entry ? 1 - value : value));
    const gain = run ? run.shared - unchanged.shared + Number(run.agrees) / 2 : 0;
    if (gain > best.gain) best = { decision, gain };
  }
  return best.decision;
}
