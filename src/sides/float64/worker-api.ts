// What a worker does for a shader that runs as JavaScript.
import { transfer } from 'comlink';
import type { Region } from '../../core/region.ts';
import type { ScalarInstance } from '../../glsl/float64/instance.ts';
import type { Mode } from '../../glsl/float64/script.ts';
import type { Uniforms } from '../shader/device.ts';
import { type PackedInputs, unpack } from '../workers/table-transfer.ts';

export interface ScalarTask {
  program: string;
  uniforms: PackedInputs;
  mode: Mode;
  region?: Region;
}

export type Float64Api = typeof float64Api;

/** Runs some work on a task's instance. Its time leaves out the making of that. */
export async function withInstance<T>(
  { program, uniforms, mode, region }: ScalarTask,
  work: (instance: ScalarInstance, ways: typeof import('./instances.ts')) => T,
) {
  const pass = { program, uniforms: unpack(uniforms) as Uniforms };
  const ways = await import('./instances.ts');
  const instance = ways.instanceOf(pass, mode, region);
  const start = performance.now();
  return { result: work(instance, ways), ms: performance.now() - start };
}

export const float64Api = {
  paintScalars: async (task: ScalarTask, tile: Region, out: Float32Array) =>
    transfer(await withInstance(task, (instance, { paint }) => paint(instance, tile, out)), [out.buffer]),

  sampleScalars: (task: ScalarTask, points: Float64Array) =>
    withInstance(task, (instance, { sample }) => sample(instance, points)),
};
