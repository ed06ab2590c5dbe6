import type { Scene } from '../../src/core/painter.ts';
import { benchCpu, benchSimd, type CpuBench } from '../../src/core/timing/bench.ts';
import type { Timing } from '../../src/core/timing/measure.ts';
import type { Runtime } from './runtime.ts';

// The two times that stand beside a pair of pictures: the loop on all threads, and the shader's draw.

export function timeLoop(
  { engine, scheduler }: Runtime,
  scene: Scene,
  signal: AbortSignal,
): Promise<CpuBench> {
  return scheduler.alone((stop) => benchCpu(engine, scene, engine.pool.size, stop), signal);
}

export async function timeShader(
  { engine, device, scheduler }: Runtime,
  scene: Scene,
  signal: AbortSignal,
): Promise<Timing> {
  if (scene.withoutGpu)
    return scheduler.alone((stop) => benchSimd(engine, scene, engine.pool.size, stop), signal);
  const { draw } = await scheduler.alone(
    (stop) => engine.gpu(scene).withPass((pass) => device.timeDraw(pass, scene.state, stop), stop),
    signal,
  );
  return draw;
}
