import type { Engine } from '../../sides/engine.ts';
import type { DeviceInfo, GpuTiming } from '../../sides/shader/device.ts';
import type { CpuSide } from '../cpu-side.ts';
import { hasGrid } from '../generations.ts';
import type { Scene } from '../painter.ts';
import { wholeOf } from '../region.ts';
import { clocked, measure, type Timing } from './measure.ts';

/** Its own figures are those of painting the picture alone. */
interface Speed extends Timing {
  megapixelsPerSecond: number;
  /** The one run of `prepare` that both sides share. */
  prepareMs?: number;
  /** One step of the grid, if there is one. */
  step?: Timing;
}

export interface CpuBench extends Speed {
  backend: 'cpu' | 'simd';
  threads: number;
  /** For `simd`: the one time that its shader was compiled. */
  compileMs?: number;
}

/** Its own figures are those of the draw alone. */
export interface GpuBench extends Speed, DeviceInfo, Pick<GpuTiming, 'clock' | 'compile'> {
  backend: 'gpu';
  readBackTime: Timing;
}

export type Bench = CpuBench | GpuBench;

function speedOf(timing: Timing, { state, prepareMs }: Scene): Speed {
  return { ...timing, megapixelsPerSecond: (state.width * state.height) / timing.medianMs / 1000, prepareMs };
}

async function timeStep(grids: Engine['cpuGrids' | 'gpuGrids'], scene: Scene, signal?: AbortSignal) {
  return hasGrid(scene) ? measure((count) => grids.time(scene, count, signal), signal) : undefined;
}

// The sides share cores, memory and heat, so callers run these one at a time, with nothing else being painted.

/** Times a side from the first tile's dispatch to the last one's arrival. */
async function timeTiles(side: CpuSide, scene: Scene, signal?: AbortSignal): Promise<Speed> {
  const timing = await measure(
    (count) =>
      clocked(async () => {
        for (let i = 0; i < count; i++) await side.paintTiles(wholeOf(scene.state), () => {}, signal);
      }),
    signal,
  );
  return speedOf(timing, scene);
}

export async function benchCpu(
  engine: Engine,
  scene: Scene,
  threads = engine.pool.size,
  signal?: AbortSignal,
): Promise<CpuBench> {
  // First, so that the grid is there before the picture is timed.
  const step = await timeStep(engine.cpuGrids, scene, signal);
  const speed = await timeTiles(engine.cpu(scene, threads), scene, signal);
  return { backend: 'cpu', threads: Math.min(threads, engine.pool.size), ...speed, step };
}

const LONGEST_SETTLING_MS = 1500;

export async function benchSimd(
  engine: Engine,
  scene: Scene,
  threads = engine.pool.size,
  signal?: AbortSignal,
): Promise<CpuBench> {
  const painter = engine.simd(scene, threads);
  const compileMs = await painter.compileMs(signal);
  const step = await timeStep(engine.simdGrids, scene, signal);
  // The engine compiles WebAssembly again in the background, and better, which takes a few times as long as our compiler.
  const paint = () => painter.paintTiles(wholeOf(scene.state), () => {}, signal);
  for (let spent = 0; spent < Math.min(3 * compileMs, LONGEST_SETTLING_MS); ) spent += await clocked(paint);
  const speed = await timeTiles(painter, scene, signal);
  return { backend: 'simd', threads: Math.min(threads, engine.pool.size), ...speed, step, compileMs };
}

export async function benchGpu(engine: Engine, scene: Scene, signal?: AbortSignal): Promise<GpuBench> {
  const { draw, readBack, ...rest } = await engine.gpu(scene).time(signal);
  return {
    backend: 'gpu',
    ...speedOf(draw, scene),
    ...rest,
    step: await timeStep(engine.gpuGrids, scene, signal),
    readBackTime: readBack,
    ...(await engine.device.info()),
  };
}

/** Three significant figures at most, and never an exponent. */
export function formatMs(ms: number): string {
  return `${ms >= 100 ? Math.round(ms) : Number(ms.toPrecision(ms >= 10 ? 3 : 2))} ms`;
}
