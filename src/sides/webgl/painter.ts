import type { OnDemand } from '../../common/on-demand.ts';
import { hasBuffers, withBuffers } from '../../core/buffers.ts';
import type { Region } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import type { Size } from '../../core/state/state.ts';
import { throwIfStopped } from '../../glsl/passes/loop-budget.ts';
import { explainCompileLog } from '../../glsl/passes/program.ts';
import type { ShaderBuffers } from '../shader/buffers.ts';
import { CompileError, type Device, type Pass } from '../shader/device.ts';
import { needsBudget, picturePass } from '../shader/programs.ts';
import { SAMPLES_ALONG, samplePixels } from '../shader/sample-pixels.ts';
import { paintInTiles } from '../shader/tiles.ts';

/** Paints a scene in tiles on a device, and sees to it that a draw ends. */
export function webglPainter(
  device: Device,
  buffers: OnDemand<ShaderBuffers>,
  shader: ShaderCode,
  scene: Scene,
) {
  let sampled = 0;

  async function paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    const withBudget = await sampleFirst(region, signal);
    const draw = (pass: Pass) => paintInTiles(region, (part) => device.paint(pass, part, signal));
    const values = await withPass(draw, signal, withBudget);
    if (withBudget) throwIfStopped(values, shader.source);
    return values;
  }

  /** Gives `draw` a pass that is sure to end, to put the whole picture on a screen. */
  async function show<T>(draw: (pass: Pass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return withPass(draw, signal, await sampleFirst(scene.state, signal));
  }

  /** Gives `use` the scene's pass, with its buffers painted, and points a compile error at the shader's own file and line. */
  async function withPass<T>(use: (pass: Pass) => Promise<T>, signal?: AbortSignal, withBudget = false) {
    const from = (painted: Scene) => use(picturePass(painted, shader, withBudget));
    try {
      if (!hasBuffers(scene)) return await from(scene);
      return await (await buffers()).withHeld(
        scene,
        shader,
        (held) => from(withBuffers(scene, held)),
        signal,
      );
    } catch (error) {
      throw error instanceof CompileError ? explainCompileLog(error.message, shader.source) : error;
    }
  }

  /** Endless loops would use up the budget in every pixel, which takes minutes, so a few go ahead. Gives whether there is a budget. */
  async function sampleFirst({ width, height }: Size, signal?: AbortSignal): Promise<boolean> {
    if (!needsBudget(shader, shader.source)) return false;
    for (const side of SAMPLES_ALONG) {
      if (side <= sampled || width * height <= side ** 2) continue;
      await paint(samplePixels(scene.state, side), signal);
      sampled = side;
    }
    return true;
  }

  return { paint, show, withPass };
}
