// What a worker does for a shader that runs as JavaScript.
import { transfer } from 'comlink';
import type { Region } from '../../core/region.ts';
import type { ScalarInstance } from '../../glsl/float64/instance.ts';
import type { Mode } from '../../glsl/float64/script.ts';
import type { Pass, Uniforms } from '../shader/device.ts';
import { type PackedInputs, unpack } from '../workers/table-transfer.ts';

export interface ScalarTask {
  program: string;
  uniforms: PackedInputs;
  mode: Mode;
  region?: Region;
}

export type Float64Api = typeof float64Api;

/** To be called before anything is awaited, since tables are unpacked in the order in which they were sent. */
export const passOf = ({ program, uniforms }: ScalarTask): Pass => ({
  program,
  uniforms: unpack(uniforms) as Uniforms,
});

/** Runs some work on a task's instance. Its time leaves out the making of that. */
export async function withInstance<T>(
  task: ScalarTask,
  work: (instance: ScalarInstance, ways: typeof import('./instances.ts')) => T,
) {
  const pass = passOf(task);
  const ways = await import('./instances.ts');
  const instance = ways.instanceOf(pass, task.mode, task.region);
  const start = performance.now();
  return { result: work(instance, ways), ms: performance.now() - start };
}

export const float64Api = {
  paintScalars: async (task: ScalarTask, tile: Region, out: Float32Array) =>
    transfer(await withInstance(task, (instance, { paint }) => paint(instance, tile, out)), [out.buffer]),

  sampleScalars: async (task: ScalarTask, points: Float64Array) =>
    transfer(await withInstance(task, (instance, { sample }) => sample(instance, points)), [points.buffer]),
};
