// Has a worker answer one of the questions in questions.ts, which only workers load.
import { shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import type { Point } from '../../../core/sketch/params.ts';
import type { Engine } from '../../../sides/engine.ts';
import { onScalars } from '../../../sides/float64/side.ts';
import type { ScalarTask } from '../../../sides/float64/worker-api.ts';
import type * as Questions from './questions.ts';

export type Question = keyof typeof Questions;

export function askTapes<Name extends Question>(
  engine: Engine,
  scene: Scene,
  question: Name,
  pixels: Point[],
  { tolerance, signal }: { tolerance: number; signal?: AbortSignal },
) {
  type Api = {
    askTapes(...args: [Name, ScalarTask, Point[], number]): Promise<ReturnType<(typeof Questions)[Name]>>;
  };
  const ask = (api: Api, task: ScalarTask) => api.askTapes(question, task, pixels, tolerance);
  return onScalars(engine.simd(shaderOf(scene.pair)), scene, { mode: { precision: 'float64' } }, ask, {
    signal,
  });
}
