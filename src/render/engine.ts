import type { State } from '../sketch/state.ts';
import type { Twins } from '../sketch/twins.ts';
import { CpuPainter } from './cpu/painter.ts';
import type { Pool } from './cpu/pool.ts';
import { Preparer } from './cpu/preparer.ts';
import type { Device } from './gpu/device.ts';
import { GpuPainter } from './gpu/painter.ts';
import type { Backend, Painter, Scene } from './painter.ts';

/** The workers and the GPU of one page or one command. All that paints, checks or times starts here. */
export class Engine {
  readonly pool: Pool;
  readonly device: Device;
  readonly #preparer: Preparer;

  constructor(pool: Pool, device: Device) {
    this.pool = pool;
    this.device = device;
    this.#preparer = new Preparer(pool);
  }

  async scene(twins: Twins, state: State, signal?: AbortSignal): Promise<Scene> {
    return { twins, state, inputs: await this.#preparer.inputsFor(twins, state, signal) };
  }

  cpu(scene: Scene, threads?: number): CpuPainter {
    return new CpuPainter(this.pool, scene, threads);
  }

  gpu(scene: Scene): GpuPainter {
    return new GpuPainter(this.device, scene);
  }

  painter(backend: Backend, scene: Scene): Painter {
    return this[backend](scene);
  }
}
