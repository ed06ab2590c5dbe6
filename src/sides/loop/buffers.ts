import { blankOf, generationOf } from '../../core/buffers.ts';
import { Generations, type Snapshot } from '../../core/generations.ts';
import type { OnProgress } from '../../core/progress.ts';
import type { BufferScene, Scene } from '../../core/scene.ts';
import type { Table } from '../../core/sketch/define.ts';
import type { BuffersInfo } from '../../core/sketch/info.ts';
import { sameInputs } from '../../core/state/inputs.ts';
import { measure, type Timing } from '../../core/timing/measure.ts';
import type { Pool } from '../workers/pool.ts';
import { blame } from './blame.ts';
import type { Turned } from './sequential.ts';
import type { LoopApi } from './worker-api.ts';

interface LoopSnapshot extends Snapshot<Table, string> {
  /** The inputs that any turn so far has read. */
  reads: string[];
}

/** The buffers that sketches paint on the workers. A sketch's code is the URL of its module. */
export class LoopBuffers extends Generations<Table, string, LoopSnapshot> {
  readonly #pool: Pool<LoopApi>;

  constructor(pool: Pool<LoopApi>, onProgress: OnProgress) {
    super('stepping on the CPU', onProgress);
    this.#pool = pool;
  }

  /** Times turns on from the scene's generation. */
  timeStep(scene: BufferScene, module: string, signal?: AbortSignal): Promise<Timing> {
    const start = generationOf(scene);
    return measure(async (count) => {
      let now = { buffers: await this.reach(scene, module, signal), generation: start, ms: 0 };
      let ms = 0;
      for (; now.generation < start + count; ms += now.ms)
        now = await this.#slice(scene, module, now, start + count, signal);
      return ms;
    }, signal);
  }

  protected async advance(scene: BufferScene, module: string, from?: LoopSnapshot, signal?: AbortSignal) {
    const { inputs, buffers: plans } = scene;
    const blank = () => Object.fromEntries(plans.map((plan) => [plan.name, blankOf(plan)]));
    const start = from ?? { buffers: blank(), generation: -1, reads: [] };
    const { buffers, generation, ...slice } = await this.#slice(
      scene,
      module,
      start,
      generationOf(scene),
      signal,
    );
    const reads = [...new Set([...start.reads, ...slice.reads])];
    const fits = (other: BufferScene, otherModule: string) =>
      otherModule === module &&
      plans.every((plan, index) => sameInputs(plan, other.buffers[index], ['width', 'height'])) &&
      sameInputs(inputs, other.inputs, reads);
    return { buffers, generation, reads, fits };
  }

  #slice(
    { pair, inputs }: Scene,
    module: string,
    { buffers, generation }: Turned,
    target: number,
    signal?: AbortSignal,
  ) {
    const info = pair.info.buffers as BuffersInfo;
    return this.#pool
      .run(
        ({ api, tables }) =>
          api.advance(module, tables.pack({ ...inputs, ...buffers }), info, generation, target),
        { signal, urgent: true },
      )
      .catch((error) => Promise.reject(blame(error, pair.id)));
  }
}
