import { tilesOf } from '../../core/region.ts';
import { type GridScene, hasGrid, type Scene } from '../../core/scene.ts';
import type { ShaderCode, ShaderSide } from '../../core/side.ts';
import { type GpuBench, speedOf } from '../../core/timing/bench.ts';
import type { Timing } from '../../core/timing/measure.ts';
import type { Table } from '../../library/table.ts';
import { type Device, GPU_TILE, type HeldGrid, type Pass } from '../shader/device.ts';
import { fetchGrid } from '../shader/fetch-grid.ts';
import type { ShaderGrids } from '../shader/grids.ts';
import { needsBudget } from '../shader/programs.ts';
import { WebglPainter } from './painter.ts';

/** A shader, drawn through p5 on a GPU. */
export class WebglSide implements ShaderSide {
  readonly showsStages = true;
  readonly shader: ShaderCode;
  readonly #device: Device;
  readonly #grids: ShaderGrids;

  constructor(device: Device, grids: ShaderGrids, shader: ShaderCode) {
    this.#device = device;
    this.#grids = grids;
    this.shader = shader;
  }

  withShader(shader: ShaderCode): WebglSide {
    return new WebglSide(this.#device, this.#grids, shader);
  }

  open(scene: Scene): WebglPainter {
    return new WebglPainter(this.#device, this.#grids, this.shader, scene);
  }

  async grid(scene: GridScene, signal?: AbortSignal): Promise<Table> {
    const { width, height } = scene.grid;
    const copy = (grid: HeldGrid) => fetchGrid(this.#device, grid, scene.grid, signal);
    return { width, height, data: await this.#grids.withGrid(scene, this.shader, copy, signal) };
  }

  /** Times the plain text, once the budget has shown that it ends. */
  async bench(scene: Scene, _threads?: number, signal?: AbortSignal): Promise<GpuBench> {
    const { width, height } = scene.state;
    const painter = this.open(scene);
    if (needsBudget(this.shader, this.shader.source))
      for (const tile of tilesOf(scene.state, GPU_TILE, GPU_TILE)) await painter.paint(tile, signal);
    const time = (pass: Pass) => this.#device.time(pass, { width, height }, signal);
    const { draw, readBack, ...rest } = await painter.withPass(time, signal);
    return {
      backend: 'gpu',
      ...speedOf(draw, scene),
      ...rest,
      step: hasGrid(scene) ? await this.#grids.timeStep(scene, this.shader, signal) : undefined,
      readBackTime: readBack,
      ...(await this.#device.info()),
    };
  }

  /** For a scene that has been painted, and so is known to end. */
  async timePicture(scene: Scene, signal?: AbortSignal): Promise<Timing> {
    const time = (pass: Pass) => this.#device.timeDraw(pass, scene.state, signal);
    return (await this.open(scene).withPass(time, signal)).draw;
  }
}
