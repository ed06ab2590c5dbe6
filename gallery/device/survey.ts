import { signal } from '@preact/signals';
import { BUILT_INS, type BuiltIn } from '../../src/tools/accuracy/functions.ts';
import { type Accuracy, measureAccuracy, SAMPLES } from '../../src/tools/accuracy/measure.ts';
import { patterns } from '../common/catalogue.ts';
import { checkAll } from '../index/check-all.ts';
import { Checks } from '../index/checks.ts';
import { runtime } from '../runtime/runtime.ts';

export const ALL_BUILT_INS = Object.values(BUILT_INS).flat();

// Kept outside the page, so that coming back from a sketch finds the results still there.
export const checks = new Checks();
export const accuracies = signal<ReadonlyMap<BuiltIn, Accuracy>>(new Map());

/** Measures this device's built-in functions, and then checks every sketch. */
export async function survey(stop: AbortSignal): Promise<void> {
  const { device, scheduler } = runtime;
  accuracies.value = new Map();
  checks.device.value = await device.info();
  for (const builtIn of ALL_BUILT_INS) {
    const accuracy = await scheduler.busy(() => measureAccuracy(device, builtIn, stop));
    accuracies.value = new Map(accuracies.value).set(builtIn, accuracy);
  }
  await checkAll(checks, stop);
}

/** Nothing is missing: no function, no verdict and no time. */
export function isComplete(): boolean {
  const { unchecked, untimed } = checks.tally();
  return accuracies.value.size === ALL_BUILT_INS.length && unchecked + untimed === 0;
}

/** What is known so far, as the file that is saved. */
export const report = () => ({
  version: 1,
  date: new Date().toISOString(),
  complete: isComplete(),
  problem: checks.problem.value,
  browser: navigator.userAgent,
  threads: runtime.engine.pool.size,
  ...checks.device.value,
  results: patterns.value.map((entry) => {
    const { status = 'unchecked', ...found } = checks.of(entry) ?? {};
    return { name: entry.id, verdict: status === 'checking' ? 'unchecked' : status, ...found };
  }),
  samples: SAMPLES,
  accuracy: [...accuracies.value.values()],
});
