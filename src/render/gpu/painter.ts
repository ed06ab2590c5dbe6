import { buildProgram, explainCompileLog } from '../../shader/program.ts';
import type { Twins } from '../../sketch/twins.ts';
import { hasGrid } from '../grid/generations.ts';
import type { GpuGrids } from '../grid/gpu-grids.ts';
import type { Painter, Scene } from '../painter.ts';
import type { Region } from '../region.ts';
import { CompileError, type Device, type GpuTiming, type Pass } from './device.ts';
import { uniformsOf } from './scene-uniforms.ts';
import { paintInTiles } from './tiles.ts';

/** The `gpu` backend: a sketch's shader, in tiles on a device. */
export class GpuPainter implements Painter {
  readonly #device: Device;
  readonly #grids: GpuGrids;
  readonly #scene: Scene;

  constructor(device: Device, grids: GpuGrids, scene: Scene) {
    this.#device = device;
    this.#grids = grids;
    this.#scene = scene;
  }

  paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    const paint = (pass: Pass) => paintInTiles(region, (part) => this.#device.paint(pass, part, signal));
    return this.withPass(paint, signal);
  }

  time(signal?: AbortSignal): Promise<GpuTiming> {
    const { width, height } = this.#scene.state;
    return this.withPass((pass) => this.#device.time(pass, { width, height }, signal), signal);
  }

  /** Gives `use` the scene's pass, with its grid stepped, and points a compile error at the shader's own file and line. */
  async withPass<T>(use: (pass: Pass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const scene = this.#scene;
    const { twins, state } = scene;
    const program = programOf(twins, state.stage !== undefined);
    const uniforms = uniformsOf(scene);
    try {
      if (!hasGrid(scene)) return await use({ program, uniforms });
      return await this.#grids.withGrid(
        scene,
        (u_grid) => use({ program, uniforms: { ...uniforms, u_grid } }),
        signal,
      );
    } catch (error) {
      throw error instanceof CompileError ? explainCompileLog(error.message, twins.shader) : error;
    }
  }
}

const programs = new WeakMap<Twins, { picture?: string; stages?: string }>();

function programOf(twins: Twins, showStages: boolean): string {
  const built = programs.get(twins) ?? {};
  programs.set(twins, built);
  const kind = showStages ? 'stages' : 'picture';
  built[kind] ??= buildProgram(twins.shader, Object.keys(twins.info.stages), showStages);
  return built[kind];
}
