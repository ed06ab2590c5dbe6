import { type Pair, shaderOf, sideOf } from '../core/pair.ts';
import type { OnProgress } from '../core/progress.ts';
import type { Backend, ShaderCode, Side } from '../core/side.ts';
import { LoopGrids } from './loop/grids.ts';
import { Preparer } from './loop/preparer.ts';
import { loopSide } from './loop/side.ts';
import type { LoopApi } from './loop/worker-api.ts';
import type { Device } from './shader/device.ts';
import { ShaderGrids } from './shader/grids.ts';
import { SimdDevice } from './simd/device.ts';
import { type SimdSide, simdSide } from './simd/side.ts';
import type { SimdApi } from './simd/worker-api.ts';
import { type WebglSide, webglSide } from './webgl/side.ts';
import type { Pool } from './workers/pool.ts';

/** A loaded sketch as plain data, which a site can publish and any engine can run. Either twin may be missing. */
export interface SketchCode extends Pick<Pair, 'id' | 'info'> {
  /** The URL of the loop, bundled. It only ever runs in workers. */
  module?: string;
  /** The module whose `prepare` runs, if that is another: an exercise's own, under a learner's `pixel`. */
  preparedBy?: string;
  shader?: ShaderCode;
}

/** The workers and the GPU of one page or one command, and the sides that run on them. */
export class Engine {
  /** Hears of a slow `prepare` and of long runs of steps. The signal of the call that began one stops it. */
  onProgress?: OnProgress;

  readonly pool: Pool<LoopApi>;
  readonly device: Device;
  readonly #simdDevice: SimdDevice;
  readonly #preparer: Preparer;
  readonly #grids: { loop: LoopGrids; webgl: ShaderGrids; simd: ShaderGrids };

  /** Edited loops have a `pool` of their own, which runs nothing else. */
  constructor(pool: Pool<LoopApi>, device: Device, simdPool = pool as Pool<LoopApi & SimdApi>) {
    const report: OnProgress = (progress) => this.onProgress?.(progress);
    this.pool = pool;
    this.device = device;
    this.#simdDevice = new SimdDevice(simdPool);
    this.#preparer = new Preparer(pool, report);
    this.#grids = {
      loop: new LoopGrids(pool, report),
      webgl: new ShaderGrids(device, 'stepping on the GPU', report),
      simd: new ShaderGrids(this.#simdDevice, 'stepping on the CPU', report),
    };
  }

  /** A sketch's loop against its shader on the GPU. */
  pair({ id, info, module, preparedBy = module, shader }: SketchCode): Pair {
    const prepares = preparedBy !== undefined && (info.prepares || info.hasCaveats || info.hasGrid);
    return {
      id,
      info,
      reference: module === undefined ? undefined : loopSide(this.pool, this.#grids.loop, module),
      candidate: shader && this.webgl(shader),
      prepare: prepares
        ? (inputs, signal) => this.#preparer.prepare({ id, info }, preparedBy, inputs, signal)
        : undefined,
    };
  }

  webgl(shader: ShaderCode): WebglSide {
    return webglSide(this.device, this.#grids.webgl, shader);
  }

  simd(shader: ShaderCode): SimdSide {
    return simdSide(this.#simdDevice, this.#grids.simd, shader);
  }

  /** The side that a person names. With no name it is the reference, if there is one. */
  side(pair: Pair, backend: Backend = pair.reference ? 'cpu' : 'gpu'): Side {
    if (backend === 'simd') return this.simd(shaderOf(pair));
    return sideOf(pair, backend === 'cpu' ? 'reference' : 'candidate');
  }

  /** Stops the loops' workers, and lets go of the grids on a GPU that others may go on using. */
  async close(): Promise<void> {
    this.pool.close();
    await this.#grids.webgl.clear();
  }
}
