import { recoloured, straight } from '../core/colours.ts';
import { type CpuSide, inOneTile, withoutAlpha } from '../core/cpu-side.ts';
import type { Backend, Painter, Scene } from '../core/painter.ts';
import type { OnProgress } from '../core/progress.ts';
import { type Region, wholeOf } from '../core/region.ts';
import type { Twins } from '../core/sketch/twins.ts';
import type { State } from '../core/state/state.ts';
import { type TraceStep, trace } from '../tools/debugger/trace.ts';
import { paintVariable, type VariablePick, type VariablePicture } from '../tools/debugger/variable.ts';
import { CpuGrids } from './loop/grids.ts';
import { CpuPainter } from './loop/painter.ts';
import { Preparer } from './loop/preparer.ts';
import type { Device } from './shader/device.ts';
import { GpuGrids } from './shader/grids.ts';
import { SimdDevice } from './simd/device.ts';
import { SimdPainter } from './simd/painter.ts';
import { GpuPainter } from './webgl/painter.ts';
import type { Pool } from './workers/pool.ts';

/** The workers and the GPU of one page or one command. All that paints, checks or times starts here. */
export class Engine {
  /** Hears of a slow `prepare` and of long runs of steps. The signal of the call that began one stops it. */
  onProgress?: OnProgress;

  readonly pool: Pool;
  readonly device: Device;
  readonly cpuGrids: CpuGrids;
  readonly gpuGrids: GpuGrids;
  readonly simdGrids: GpuGrids;
  readonly #simdDevice: SimdDevice;
  readonly #preparer: Preparer;

  /** `simdPool` is for a `pool` that runs loops alone. */
  constructor(pool: Pool, device: Device, simdPool = pool) {
    this.pool = pool;
    this.device = device;
    const report: OnProgress = (progress) => this.onProgress?.(progress);
    this.cpuGrids = new CpuGrids(pool, report);
    this.gpuGrids = new GpuGrids(device, report);
    this.#simdDevice = new SimdDevice(simdPool);
    this.simdGrids = new GpuGrids(this.#simdDevice, report, 'simd');
    this.#preparer = new Preparer(pool, report);
  }

  scene(twins: Twins, state: State, signal?: AbortSignal): Promise<Scene> {
    return this.#preparer.scene(twins, state, signal);
  }

  cpu(scene: Scene, threads?: number): CpuSide {
    const { twins, state } = scene;
    if (twins.isSelf) return this.simd(scene, threads);
    const side = twins.reference
      ? inOneTile(twins.reference(scene))
      : new CpuPainter(this.pool, this.cpuGrids, scene, threads);
    return twins.opaque && state.stage === undefined ? withoutAlpha(side) : side;
  }

  simd(scene: Scene, threads?: number): SimdPainter {
    return new SimdPainter(this.#simdDevice, this.simdGrids, scene, threads);
  }

  gpu(scene: Scene): GpuPainter {
    return new GpuPainter(this.device, this.gpuGrids, scene);
  }

  painter(backend: Backend, scene: Scene): Painter {
    return this[backend === 'gpu' && scene.withoutGpu ? 'simd' : backend](scene);
  }

  /** For a file, which holds straight alpha. */
  picture(backend: Backend, scene: Scene): Painter {
    const painter = this.painter(backend, scene);
    return scene.twins.premultiplies ? recoloured(painter, straight) : painter;
  }

  /** Every variable's value, line by line, as the shader runs in one pixel, counted from the bottom left. */
  trace(scene: Scene, x: number, y: number, signal?: AbortSignal): Promise<TraceStep[]> {
    return trace(this.simd(scene), scene.twins.shader, x, y, signal);
  }

  /** One of the shader's variables as the picture. */
  paintVariable(
    scene: Scene,
    pick: VariablePick,
    region: Region = wholeOf(scene.state),
    signal?: AbortSignal,
  ): Promise<VariablePicture> {
    return paintVariable(this.simd(scene), scene.twins.shader, pick, region, signal);
  }
}
