import { hasLoops, throwIfStopped } from '../../shader/loop-budget.ts';
import { buildProgram, explainCompileLog } from '../../shader/program.ts';
import { translate } from '../../shader/translate.ts';
import type { Size } from '../../sketch/state.ts';
import type { Twins } from '../../sketch/twins.ts';
import { hasGrid } from '../grid/generations.ts';
import type { GpuGrids } from '../grid/gpu-grids.ts';
import type { Painter, Scene } from '../painter.ts';
import { type Region, tilesOf } from '../region.ts';
import { CompileError, type Device, GPU_TILE, type GpuTiming, type Pass } from './device.ts';
import { uniformsOf } from './scene-uniforms.ts';
import { SCOUTS, scoutsOf } from './scouts.ts';
import { paintInTiles } from './tiles.ts';

/** The `gpu` backend: a sketch's shader, in tiles on a device. */
export class GpuPainter implements Painter {
  readonly #device: Device;
  readonly #grids: GpuGrids;
  readonly #scene: Scene;
  #scouted = 0;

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
    for (const side of SCOUTS) {
      if (side <= this.#scouted || width * height <= side ** 2) continue;
      await this.paint(scoutsOf(state, side), signal);
      this.#scouted = side;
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
