import type { Engine } from '../render/engine.ts';
import type { DeviceInfo, GpuTiming } from '../render/gpu/device.ts';
import type { Scene } from '../render/painter.ts';
import { wholeOf } from '../render/region.ts';
import { clocked, measure, type Timing } from './measure.ts';

interface Speed extends Timing {
  megapixelsPerSecond: number;
}

export interface CpuBench extends Speed {
  backend: 'cpu';
  threads: number;
}

/** Its own figures are those of the draw alone. */
export interface GpuBench extends Speed, DeviceInfo, Pick<GpuTiming, 'clock' | 'compile'> {
  backend: 'gpu';
  readBackTime: Timing;
}

export type Bench = CpuBench | GpuBench;

function speedOf(timing: Timing, { state }: Scene): Speed {
  return { ...timing, megapixelsPerSecond: (state.width * state.height) / timing.medianMs / 1000 };
}

// The sides share cores, memory and heat, so callers run these one at a time, with nothing else being painted.

/** Times the loop from the first tile's dispatch to the last one's arrival. */
export async function benchCpu(
  engine: Engine,
  scene: Scene,
  threads = engine.pool.size,
  signal?: AbortSignal,
): Promise<CpuBench> {
  const painter = engine.cpu(scene, threads);
  const timing = await measure(
    (count) =>
      clocked(async () => {
        for (let i = 0; i < count; i++) await painter.paintTiles(wholeOf(scene.state), () => {}, signal);
      }),
    signal,
  );
  return { backend: 'cpu', threads: Math.min(threads, engine.pool.size), ...speedOf(timing, scene) };
}

export async function benchGpu(engine: Engine, scene: Scene, signal?: AbortSignal): Promise<GpuBench> {
  const { draw, readBack, ...rest } = await engine.gpu(scene).time(signal);
  return {
    backend: 'gpu',
    ...speedOf(draw, scene),
    ...rest,
    readBackTime: readBack,
    ...(await engine.device.info()),
  };
}

/** Three significant figures at most, and never an exponent. */
export function formatMs(ms: number): string {
  return `${ms >= 100 ? Math.round(ms) : Number(ms.toPrecision(ms >= 10 ? 3 : 2))} ms`;
}
