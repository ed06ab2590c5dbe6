import { hasGrid } from '../../core/generations.ts';
import type { Painter, Scene } from '../../core/painter.ts';
import { type Region, tilesOf } from '../../core/region.ts';
import type { Twins } from '../../core/sketch/twins.ts';
import type { Size } from '../../core/state/state.ts';
import { hasLoops, throwIfStopped } from '../../glsl/passes/loop-budget.ts';
import { buildProgram, explainCompileLog } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { CompileError, type Device, GPU_TILE, type GpuTiming, type Pass } from '../shader/device.ts';
import type { GpuGrids } from '../shader/grids.ts';
import { SAMPLES_ALONG, samplePixels } from '../shader/sample-pixels.ts';
import { uniformsOf } from '../shader/scene-uniforms.ts';
import { paintInTiles } from '../shader/tiles.ts';

/** The `gpu` backend: a sketch's shader, in tiles on a device. */
export class GpuPainter implements Painter {
  readonly #device: Device;
  readonly #grids: GpuGrids;
  readonly #scene: Scene;
  #sampled = 0;

  constructor(device: Device, grids: GpuGrids, scene: Scene) {
    this.#device = device;
    this.#grids = grids;
    this.#scene = scene;
  }

  async paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    const { twins } = this.#scene;
    const isBudgeted = await this.#scout(region, signal);

    const paint = (pass: Pass) => paintInTiles(region, (part) => this.#device.paint(pass, part, signal));
    const values = await this.withPass(paint, signal, isBudgeted);
    if (isBudgeted) throwIfStopped(values, twins.shader);
    return values;
  }

  /** Gives `show` a pass that is sure to end, to draw the whole picture with. */
  async show<T>(show: (pass: Pass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.withPass(show, signal, await this.#scout(this.#scene.state, signal));
  }

  /** Endless loops would use up the budget in every pixel, which takes minutes, so a few go ahead. Gives whether there is a budget. */
  async #scout({ width, height }: Size, signal?: AbortSignal): Promise<boolean> {
    const { twins, state } = this.#scene;
    if (!twins.budgeted || !hasLoops(translate(twins.shader).tokens)) return false;
    for (const side of SAMPLES_ALONG) {
      if (side <= this.#sampled || width * height <= side ** 2) continue;
      await this.paint(samplePixels(state, side), signal);
      this.#sampled = side;
    }
    return true;
  }

  /** Times the plain text, once the budget has shown that it ends. */
  async time(signal?: AbortSignal): Promise<GpuTiming> {
    const { twins, state } = this.#scene;
    const { width, height } = state;
    if (twins.budgeted) for (const tile of tilesOf(state, GPU_TILE, GPU_TILE)) await this.paint(tile, signal);
    return this.withPass((pass) => this.#device.time(pass, { width, height }, signal), signal);
  }

  /** Gives `use` the scene's pass, with its grid stepped, and points a compile error at the shader's own file and line. */
  async withPass<T>(use: (pass: Pass) => Promise<T>, signal?: AbortSignal, budgeted = false): Promise<T> {
    const scene = this.#scene;
    const { twins, state } = scene;
    const program = programOf(twins, state.stage !== undefined, budgeted);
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

const programs = new WeakMap<Twins, Record<string, string>>();

export function programOf(twins: Twins, showStages: boolean, budgeted: boolean): string {
  const built = programs.get(twins) ?? {};
  programs.set(twins, built);
  const kind = `${showStages} ${budgeted}`;
  built[kind] ??= buildProgram(twins.shader, Object.keys(twins.info.stages), showStages, budgeted);
  return built[kind];
}
