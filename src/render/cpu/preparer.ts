import { type Inputs, inputsOf } from '../../sketch/inputs.ts';
import type { State } from '../../sketch/state.ts';
import type { Twins } from '../../sketch/twins.ts';
import { blame } from './blame.ts';
import type { Preparation } from './host.ts';
import type { Pool } from './pool.ts';

/** Runs `prepare` on a worker, and again only when an input that it read has changed. */
export class Preparer {
  readonly #pool: Pool;
  #last?: Preparation & { module: string; inputs: Inputs };

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  async inputsFor({ id, info, module }: Twins, state: State, signal?: AbortSignal): Promise<Inputs> {
    const inputs = inputsOf(info.params, state);
    if (!info.prepares) return inputs;

    const last = this.#last;
    if (
      last?.module === module &&
      last.reads.every((name) => String(last.inputs[name]) === String(inputs[name]))
    ) {
      return { ...inputs, ...last.values };
    }
    try {
      const preparation = await this.#pool.run(({ api }) => api.prepare(module, inputs), {
        signal,
        urgent: true,
      });
      this.#last = { ...preparation, module, inputs };
      return { ...inputs, ...preparation.values };
    } catch (error) {
      throw blame(error, id);
    }
  }
}
