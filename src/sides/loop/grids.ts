import { Generations, type GridScene, generationOf, type Snapshot } from '../../core/generations.ts';
import type { Scene } from '../../core/painter.ts';
import type { OnProgress } from '../../core/progress.ts';
import type { Table } from '../../core/sketch/define.ts';
import { sameInputs } from '../../core/state/inputs.ts';
import { makeTable } from '../../library/table.ts';
import type { Pool } from '../workers/pool.ts';
import { pack } from '../workers/table-transfer.ts';
import { blame } from './blame.ts';

interface CpuSnapshot extends Snapshot<Table> {
  /** The inputs that any step so far has read. */
  reads: string[];
}

/** The grids that a sketch's `step` makes on the workers. */
export class CpuGrids extends Generations<Table, CpuSnapshot> {
  readonly #pool: Pool;

  constructor(pool: Pool, onProgress: OnProgress) {
    super('stepping on the CPU', onProgress);
    this.#pool = pool;
  }

  /** Takes so many steps on from the scene's generation, and gives the milliseconds that they took. */
  async time(scene: GridScene, count: number, signal?: AbortSignal): Promise<number> {
    const start = generationOf(scene);
    let now = { grid: await this.reach(scene, signal), generation: start };
    let ms = 0;
    while (now.generation < start + count) {
      const slice = await this.#slice(scene, now, start + count, signal);
      ms += slice.ms;
      now = slice;
    }
    return ms;
  }

  protected async advance(
    scene: GridScene,
    from: CpuSnapshot | undefined,
    signal?: AbortSignal,
  ): Promise<CpuSnapshot> {
    const { twins, inputs, grid: plan } = scene;
    const start = from ?? { grid: makeTable(plan.width, plan.height, 4), generation: -1, reads: [] };
    const { grid, generation, ...slice } = await this.#slice(scene, start, generationOf(scene), signal);
    const reads = [...new Set([...start.reads, ...slice.reads])];
    const fits = (other: Scene) =>
      other.twins.module === twins.module &&
      other.grid?.width === plan.width &&
      other.grid.height === plan.height &&
      sameInputs(inputs, other.inputs, reads);
    return { grid, generation, reads, fits };
  }

  async #slice(
    { twins, inputs }: Scene,
    { grid, generation }: { grid: Table; generation: number },
    target: number,
    signal?: AbortSignal,
  ) {
    try {
      return await this.#pool.run(
        ({ api, tables }) => api.advance(twins.module, pack({ ...inputs, grid }, tables), generation, target),
        { signal, urgent: true },
      );
    } catch (error) {
      throw blame(error, twins.id);
    }
  }
}
