// The ways to paint a picture, each adding one idea to the last. Together they explain a GPU.

import type { Pair } from '../../../src/core/pair.ts';
import type { Backend } from '../../../src/core/side.ts';
import type { Engine } from '../../../src/sides/engine.ts';
import { counted } from '../../common/counted.ts';

export interface Method {
  name: string;
  backend: Backend;
  about: string;
  threads?: number;
}

const ONE_DRAW = "One call of the sketch's draw(), as p5 makes it in a page.";

export function methodsOf(engine: Engine, { reference, candidate }: Pair): Method[] {
  const all = engine.pool.size;
  const loop = (threads: number, about: string): Method => ({
    name: `JavaScript, ${counted(threads, 'thread')}`,
    backend: 'cpu',
    about,
    threads,
  });
  const loops = [
    loop(1, 'The loop paints one pixel after another.'),
    ...(all > 1 ? [loop(all, 'No pixel needs another, so each core takes its own tiles.')] : []),
  ];
  return [
    ...(reference?.hasOneThread ? [loop(1, ONE_DRAW)] : loops),
    {
      name: `SIMD, ${counted(all, 'thread')}`,
      backend: 'simd',
      about: 'The shader, compiled for the CPU. Each instruction works on four pixels at once.',
    },
    {
      name: 'GPU draw',
      backend: 'gpu',
      about: candidate?.canvas
        ? ONE_DRAW
        : 'Both ideas, built into a chip: many cores, each with dozens of pixels to an instruction.',
    },
  ];
}
