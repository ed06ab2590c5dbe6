// The ways to paint a picture, each adding one idea to the last. Together they explain a GPU.

import type { Backend, Scene } from '../../../src/core/painter.ts';
import { type Bench, benchCpu, benchGpu, benchSimd } from '../../../src/core/timing/bench.ts';
import type { Engine } from '../../../src/sides/engine.ts';

export interface Method {
  name: string;
  backend: Backend;
  about: string;
  bench(scene: Scene, signal: AbortSignal): Promise<Bench>;
}

export const threadsIn = (count: number): string => `${count} ${count > 1 ? 'threads' : 'thread'}`;

export function methodsOf(engine: Engine): Method[] {
  const all = engine.pool.size;
  const loop = (threads: number, about: string): Method => ({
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
