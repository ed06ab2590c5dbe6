import type { Pair } from '../../core/pair.ts';
import { type OnProgress, withProgress } from '../../core/progress.ts';
import { type Inputs, sameInputs } from '../../core/state/inputs.ts';
import type { Pool } from '../workers/pool.ts';
import { blame } from './blame.ts';
import { checkGridPlan, checkTables } from './check-grid.ts';
import type { Preparation } from './sequential.ts';
import type { LoopApi } from './worker-api.ts';

let nextRun = 0;

/** Runs `prepare` on a worker, and again only when an input that it read has changed. */
export class Preparer {
  readonly #pool: Pool<LoopApi>;
  readonly #onProgress: OnProgress;
  #last?: Preparation & { module: string; inputs: Inputs; ms: number };

  constructor(pool: Pool<LoopApi>, onProgress: OnProgress) {
    this.#pool = pool;
    this.#onProgress = onProgress;
  }

  async prepare(
    { id, info }: Pick<Pair, 'id' | 'info'>,
    module: string,
    inputs: Inputs,
    signal?: AbortSignal,
  ) {
    let last = this.#last;
    if (last?.module !== module || !sameInputs(last.inputs, inputs, last.reads)) {
      const preparation = await this.#run(id, module, inputs, signal).catch((error) => {
        throw blame(error, id);
      });
      checkTables(preparation.values, id);
      last = this.#last = { ...preparation, module, inputs };
    }
    return {
      inputs: { ...inputs, ...last.values },
      prepareMs: info.prepares ? last.ms : undefined,
      caveats: last.caveats,
      grids: Object.fromEntries(
        Object.entries(last.grids).map(([name, plan]) => [name, checkGridPlan(plan, name, id)]),
      ),
    };
  }

  #run(id: string, module: string, inputs: Inputs, signal?: AbortSignal) {
    // Always on the first thread, where a paused run is waiting.
    const place = { threads: 1, urgent: true };
    const run = nextRun++;
    return withProgress(this.#onProgress, { id, task: 'preparing' }, async (report) => {
      for (let ms = 0, isPaused = false; ; isPaused = true) {
        const slice = await this.#pool
          .run(({ api, tables }) => api.prepare(run, module, tables.pack(inputs)), { ...place, signal })
          .catch((error) => {
            if (isPaused && signal?.aborted)
              this.#pool.run(({ api }) => api.abandon(run), place).catch(() => {});
            throw error;
          });
        ms += slice.ms;
        if (typeof slice.reached === 'object') return { ...slice.reached, ms };
        report(slice.reached);
      }
    });
  }
}
