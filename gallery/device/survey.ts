import { signal } from '@preact/signals';
import { messageOf } from '../../src/common/problem.ts';
import { BUILT_INS, type BuiltIn } from '../../src/tools/accuracy/functions.ts';
import { type Accuracy, measureAccuracy, SAMPLES } from '../../src/tools/accuracy/measure.ts';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import { checkAll } from '../index/check-all.ts';
import { Checks } from '../index/checks.ts';
import { runtime } from '../runtime/runtime.ts';

export const ALL_BUILT_INS = Object.values(BUILT_INS).flat();

/** All that is found out about this device: its built-in functions, and then every sketch. */
export class Survey {
  readonly checks = new Checks();
  readonly accuracies = signal<ReadonlyMap<BuiltIn, Accuracy>>(new Map());
  #run?: AbortController;

  async start(entries: readonly Entry[]): Promise<void> {
    const { checks } = this;
    const { device, scheduler } = runtime;
    this.#run = new AbortController();
    const { signal } = this.#run;
    checks.clear();
    this.accuracies.value = new Map();
    checks.isRunning.value = true;
    try {
      checks.device.value = await device.info();
      for (const builtIn of ALL_BUILT_INS) {
        const accuracy = await scheduler.busy(() => measureAccuracy(device, builtIn, signal));
        this.accuracies.value = new Map(this.accuracies.value).set(builtIn, accuracy);
      }
      await checkAll(entries, checks, signal);
    } catch (error) {
      if (!signal.aborted) checks.problem.value = messageOf(error);
    }
    checks.isRunning.value = false;
  }

  stop(): void {
    this.#run?.abort();
  }

  /** Nothing is missing: no function, no verdict and no time. */
  isComplete(entries: readonly Entry[]): boolean {
    const { unchecked, untimed } = this.checks.tally(entries);
    return this.accuracies.value.size === ALL_BUILT_INS.length && unchecked + untimed === 0;
  }

  /** What is known so far, as the file that is saved. */
  report(entries: readonly Entry[]) {
    const { checks } = this;
    return {
      version: 1,
      date: new Date().toISOString(),
      complete: this.isComplete(entries),
      problem: checks.problem.value,
      browser: navigator.userAgent,
      threads: runtime.engine.pool.size,
      ...checks.device.value,
      results: entries.map((entry) => {
        const { status = 'unchecked', ...found } = checks.of(entry) ?? {};
        return { name: entry.id, verdict: status === 'checking' ? 'unchecked' : status, ...found };
      }),
      samples: SAMPLES,
      accuracy: [...this.accuracies.value.values()],
    };
  }
}
