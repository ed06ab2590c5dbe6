// What a worker does, in a browser and in Node alike.
import { transfer } from 'comlink';
import type { Inputs } from '../../sketch/inputs.ts';
import type { Region } from '../region.ts';
import type { Host } from './host.ts';

export interface Job {
  module: string;
  inputs: Inputs;
  stage?: string;
}

async function loadHost(module: string, forStages = false): Promise<Host> {
  // A second copy of the module shows the stages, so that the picture's copy never pays for them.
  return (await import(/* @vite-ignore */ forStages ? `${module}#stages` : module)).default;
}

let current: Promise<Host>;

/** Calls run in the order sent: each waits for the job before it, and the next job waits for them. */
function withHost(job: Job | undefined): Promise<Host> {
  if (job) {
    const loading = loadHost(job.module, job.stage !== undefined);
    current = Promise.allSettled([current, loading]).then(async () => {
      const host = await loading;
      host.use(job.inputs, job.stage);
      return host;
    });
  }
  return current;
}

/** `job` is left out while it is the same as in the last call. */
export const workerApi = {
  describe: async (module: string): Promise<unknown> => (await loadHost(module)).describe(),

  prepare: async (module: string, inputs: Inputs) => (await loadHost(module)).prepare(inputs),

  /** Paints into `out`, which travels back and forth: fresh memory costs more than a light sketch does. */
  async paint(job: Job | undefined, region: Region, out: Float32Array): Promise<Float32Array> {
    (await withHost(job)).paint(region, out);
    return transfer(out, [out.buffer]);
  },

  async sample(job: Job | undefined, points: Float64Array): Promise<Float32Array> {
    const out = new Float32Array(points.length * 2);
    (await withHost(job)).sample(points, out);
    return transfer(out, [out.buffer]);
  },
};

export type WorkerApi = typeof workerApi;
