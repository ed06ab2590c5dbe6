import { Generations, type Snapshot } from '../../core/generations.ts';
import type { OnProgress } from '../../core/progress.ts';
import { type GridScene, generationOf, type Scene } from '../../core/scene.ts';
import type { Table } from '../../core/sketch/define.ts';
import { sameInputs } from '../../core/state/inputs.ts';
import { measure, type Timing } from '../../core/timing/measure.ts';
import { makeTable } from '../../library/table.ts';
import type { Pool } from '../workers/pool.ts';
import { blame } from './blame.ts';
import type { LoopApi } from './worker-api.ts';

interface LoopSnapshot extends Snapshot<Table, string> {
  /** The inputs that any step so far has read. */
  reads: string[];
}

/** The grids that sketches' `step`s make on the workers. A sketch's code is the URL of its module. */
export class LoopGrids extends Generations<Table, string, LoopSnapshot> {
  readonly #pool: Pool<LoopApi>;

  constructor(pool: Pool<LoopApi>, onProgress: OnProgress) {
    super('stepping on the CPU', onProgress);
    this.#pool = pool;
  }

  /** Times steps on from the scene's generation. */
  timeStep(scene: GridScene, module: string, signal?: AbortSignal): Promise<Timing> {
    const start = generationOf(scene);
    return measure(async (count) => {
      let now = { grid: await this.reach(scene, module, signal), generation: start, ms: 0 };
      let ms = 0;
      for (; now.generation < start + count; ms += now.ms)
        now = await this.#slice(scene, module, now, start + count, signal);
      return ms;
    }, signal);
  }

  protected async advance(scene: GridScene, module: string, from?: LoopSnapshot, signal?: AbortSignal) {
    const { inputs, grid: plan } = scene;
    const start = from ?? { grid: makeTable(plan.width, plan.height, 4), generation: -1, reads: [] };
    const { grid, generation, ...slice } = await this.#slice(
      scene,
      module,
      start,
      generationOf(scene),
      signal,
    );
    const reads = [...new Set([...start.reads, ...slice.reads])];
    const fits = (other: GridScene, otherModule: string) =>
      otherModule === module &&
      sameInputs(plan, other.grid, ['width', 'height']) &&
      sameInputs(inputs, other.inputs, reads);
    return { grid, generation, reads, fits };
  }

  #slice(
    { pair, inputs }: Scene,
    module: string,
    { grid, generation }: { grid: Table; generation: number },
    target: number,
    signal?: AbortSignal,
  ) {
    const options = { signal, urgent: true };
    return this.#pool
      .run(
        ({ api, tables }) => api.advance(module, tables.pack({ ...inputs, grid }), generation, target),
        options,
      )
      .catch((error) => Promise.reject(blame(error, pair.id)));
  }
}
