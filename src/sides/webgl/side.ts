import { tilesOf } from '../../core/region.ts';
import { hasGrid, type Scene } from '../../core/scene.ts';
import type { ShaderCode, ShaderSide } from '../../core/side.ts';
import { speedOf } from '../../core/timing/bench.ts';
import { type Device, GPU_TILE, type HeldGrid } from '../shader/device.ts';
import { fetchGrid } from '../shader/fetch-grid.ts';
import type { ShaderGrids } from '../shader/grids.ts';
import { needsBudget } from '../shader/programs.ts';
import { webglPainter } from './painter.ts';

export interface WebglSide extends ShaderSide {
  open(scene: Scene): ReturnType<typeof webglPainter>;
}

/** A shader, drawn through p5 on a GPU. */
export function webglSide(device: Device, grids: ShaderGrids, shader: ShaderCode): WebglSide {
  const open = (scene: Scene) => webglPainter(device, grids, shader, scene);
  return {
    open,
    shader,
    showsStages: true,
    withShader: (other) => webglSide(device, grids, other),

    async grid(scene, signal) {
      const { width, height } = scene.grid;
      const copy = (grid: HeldGrid) => fetchGrid(device, grid, scene.grid, signal);
      return { width, height, data: await grids.withGrid(scene, shader, copy, signal) };
    },

    // It times the plain text, once the budget has shown that that ends.
    async bench(scene, _threads, signal) {
      const { width, height } = scene.state;
      const { paint, withPass } = open(scene);
      if (needsBudget(shader, shader.source))
        for (const tile of tilesOf(scene.state, GPU_TILE, GPU_TILE)) await paint(tile, signal);
      const { draw, readBack, ...rest } = await withPass(
        (pass) => device.time(pass, { width, height }, signal),
        signal,
      );
      const step = hasGrid(scene) ? await grids.timeStep(scene, shader, signal) : undefined;
      const speed = { ...speedOf(draw, scene), ...rest, step, readBackTime: readBack };
      return { backend: 'gpu', ...speed, ...(await device.info()) };
    },

    // For a scene that has been painted, and so is known to end.
    timePicture: (scene, signal) =>
      open(scene).withPass(async (pass) => (await device.timeDraw(pass, scene.state, signal)).draw, signal),
  };
}
