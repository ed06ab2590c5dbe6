// The ways to paint a picture, each adding one idea to the last. Together they explain a GPU.
import { type Bench, benchCpu, benchGpu, benchSimd } from '../../../src/render/bench.ts';
import type { Engine } from '../../../src/render/engine.ts';
import type { Backend, Scene } from '../../../src/render/painter.ts';

export interface Rung {
  name: string;
  backend: Backend;
  about: string;
  bench(scene: Scene, signal: AbortSignal): Promise<Bench>;
}

export const threadsIn = (count: number): string => `${count} ${count > 1 ? 'threads' : 'thread'}`;

export function ladderOf(engine: Engine): Rung[] {
  const all = engine.pool.size;
  const loop = (threads: number, about: string): Rung => ({
    name: `JavaScript, ${threadsIn(threads)}`,
    backend: 'cpu',
    about,
    bench: (scene, signal) => benchCpu(engine, scene, threads, signal),
  });
  return [
    loop(1, 'The loop paints one pixel after another.'),
    ...(all > 1 ? [loop(all, 'No pixel needs another, so each core takes its own tiles.')] : []),
    {
      name: `SIMD, ${threadsIn(all)}`,
      backend: 'simd',
      about: 'The shader, compiled for the CPU. Each instruction works on four pixels at once.',
      bench: (scene, signal) => benchSimd(engine, scene, all, signal),
    },
    {
      name: 'GPU draw',
      backend: 'gpu',
      about: 'Both ideas, built into a chip: many cores, each with dozens of pixels to an instruction.',
      bench: (scene, signal) => benchGpu(engine, scene, signal),
    },
  ];
}
