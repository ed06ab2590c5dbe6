import { signal } from '@preact/signals';
import { messageOf } from '../../src/common/problem.ts';

/** Long work that a person starts, and may stop. */
export class Task {
  readonly isRunning = signal(false);
  /** What ended it early, or cost it a result. */
  readonly problem = signal<string>();
  #run?: AbortController;

  /** It also stops when one of `others` aborts. */
  async run(work: (signal: AbortSignal) => Promise<void>, ...others: AbortSignal[]): Promise<void> {
    this.#run = new AbortController();
    const stop = AbortSignal.any([this.#run.signal, ...others]);
    this.problem.value = undefined;
    this.isRunning.value = true;
    await work(stop).catch((error) => {
      if (!stop.aborted) this.problem.value = messageOf(error);
    });
    this.isRunning.value = false;
  }

  stop(): void {
    this.#run?.abort();
  }
}
