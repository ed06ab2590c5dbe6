import type { OnDemand } from '../../common/on-demand.ts';
import { type Buffers, hasBuffers, turnsOf } from '../../core/buffers.ts';
import { tilesOf } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { ShaderCode, ShaderSide } from '../../core/side.ts';
import { speedOf } from '../../core/timing/bench.ts';
import type { ShaderBuffers } from '../shader/buffers.ts';
import { type Device, GPU_TILE, type HeldBuffer } from '../shader/device.ts';
import { fetchBuffer } from '../shader/fetch-buffer.ts';
import { needsBudget } from '../shader/programs.ts';
import { webglPainter } from './painter.ts';

export interface WebglSide extends ShaderSide {
  open(scene: Scene): ReturnType<typeof webglPainter>;
}

/** A shader, drawn through p5 on a GPU. */
export function webglSide(device: Device, buffers: OnDemand<ShaderBuffers>, shader: ShaderCode): WebglSide {
  const open = (scene: Scene) => webglPainter(device, buffers, shader, scene);
  return {
    open,
    shader,
    showsStages: true,
    withShader: (other) => webglSide(device, buffers, other),

    async buffers(scene, signal) {
      const copy = async (held: Buffers<HeldBuffer>) => {
        const tables: Buffers = {};
        for (const [name, buffer] of Object.entries(held))
          tables[name] = await fetchBuffer(device, buffer, signal);
        return tables;
      };
      return (await buffers()).withHeld(scene, shader, copy, signal);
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
      const step = hasBuffers(scene) ? await (await buffers()).timeStep(scene, shader, signal) : undefined;
      const speed = { ...speedOf(draw, scene), ...rest, step, readBackTime: readBack };
      return { backend: 'gpu', ...speed, ...(await device.info()) };
    },

    // For a scene that has been painted, and so is known to end.
    async timePicture(scene, signal) {
      const { draw } = await open(scene).withPass(
        (pass) => device.timeDraw(pass, scene.state, signal),
        signal,
      );
      const isWaiting = hasBuffers(scene) && turnsOf(scene) !== 'steps';
      return {
        ...draw,
        step: isWaiting ? await (await buffers()).timeStep(scene, shader, signal) : undefined,
      };
    },
  };
}
