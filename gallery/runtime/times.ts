import { benchCpu, benchSimd, type CpuBench } from '../../src/render/bench.ts';
import type { Scene } from '../../src/render/painter.ts';
import type { Timing } from '../../src/timing/measure.ts';
import type { Runtime } from './runtime.ts';

// The two times that stand beside a pair of pictures: the loop on all threads, and the shader's draw.

export function timeLoop({ engine, quiet }: Runtime, scene: Scene, signal: AbortSignal): Promise<CpuBench> {
  return quiet.alone((stop) => benchCpu(engine, scene, engine.pool.size, stop), signal);
}

export async function timeShader(
  { engine, device, quiet }: Runtime,
  scene: Scene,
  signal: AbortSignal,
): Promise<Timing> {
  if (scene.withoutGpu)
    return quiet.alone((stop) => benchSimd(engine, scene, engine.pool.size, stop), signal);
  const { draw } = await quiet.alone(
    (stop) => engine.gpu(scene).withPass((pass) => device.timeDraw(pass, scene.state, stop), stop),
    signal,
  );
  return draw;
}
