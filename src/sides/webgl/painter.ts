import type { Painter } from '../../core/painter.ts';
import type { Region } from '../../core/region.ts';
import { hasGrid, type Scene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import type { Size } from '../../core/state/state.ts';
import { throwIfStopped } from '../../glsl/passes/loop-budget.ts';
import { explainCompileLog } from '../../glsl/passes/program.ts';
import { CompileError, type Device, type HeldGrid, type Pass } from '../shader/device.ts';
import type { ShaderGrids } from '../shader/grids.ts';
import { needsBudget, picturePass } from '../shader/programs.ts';
import { SAMPLES_ALONG, samplePixels } from '../shader/sample-pixels.ts';
import { paintInTiles } from '../shader/tiles.ts';

/** Paints a scene in tiles on a device, and sees to it that a draw ends. */
export class WebglPainter implements Painter {
  readonly #device: Device;
  readonly #grids: ShaderGrids;
  readonly #shader: ShaderCode;
  readonly #scene: Scene;
  #sampled = 0;

  constructor(device: Device, grids: ShaderGrids, shader: ShaderCode, scene: Scene) {
    this.#device = device;
    this.#grids = grids;
    this.#shader = shader;
    this.#scene = scene;
  }

  async paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    const withBudget = await this.#sampleFirst(region, signal);
    const paint = (pass: Pass) => paintInTiles(region, (part) => this.#device.paint(pass, part, signal));
    const values = await this.withPass(paint, signal, withBudget);
    if (withBudget) throwIfStopped(values, this.#shader.source);
    return values;
  }

  /** Gives `show` a pass that is sure to end, to draw the whole picture with. */
  async show<T>(show: (pass: Pass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.withPass(show, signal, await this.#sampleFirst(this.#scene.state, signal));
  }

  /** Gives `use` the scene's pass, with its grid stepped, and points a compile error at the shader's own file and line. */
  async withPass<T>(use: (pass: Pass) => Promise<T>, signal?: AbortSignal, withBudget = false): Promise<T> {
    const [scene, shader] = [this.#scene, this.#shader];
    const { program, uniforms } = picturePass(scene, shader, withBudget);
    try {
      if (!hasGrid(scene)) return await use({ program, uniforms });
      const withGrid = (u_grid: HeldGrid) => use({ program, uniforms: { ...uniforms, u_grid } });
      return await this.#grids.withGrid(scene, shader, withGrid, signal);
    } catch (error) {
      throw error instanceof CompileError ? explainCompileLog(error.message, shader.source) : error;
    }
  }

  /** Endless loops would use up the budget in every pixel, which takes minutes, so a few go ahead. Gives whether there is a budget. */
  async #sampleFirst({ width, height }: Size, signal?: AbortSignal): Promise<boolean> {
    if (!needsBudget(this.#shader, this.#shader.source)) return false;
    for (const side of SAMPLES_ALONG) {
      if (side <= this.#sampled || width * height <= side ** 2) continue;
      await this.paint(samplePixels(this.#scene.state, side), signal);
      this.#sampled = side;
    }
    return true;
  }
}
