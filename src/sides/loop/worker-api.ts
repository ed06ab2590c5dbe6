// What a worker does for a loop.

import { transfer } from 'comlink';
import { SLICE_MS } from '../../core/progress.ts';
import { type Region, valuesFor } from '../../core/region.ts';
import type { Logs } from '../../core/script.ts';
import type { Stage, Table } from '../../core/sketch/define.ts';
import type { BuffersInfo } from '../../core/sketch/info.ts';
import type { Point } from '../../core/sketch/params.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import type { Timed } from '../workers/pooled-painter.ts';
import { startRecording } from '../workers/recorder.ts';
import { type PackedInputs, unpack } from '../workers/table-transfer.ts';
import type { Host } from './host.ts';
import type { Preparation } from './sequential.ts';

export interface LoopTask {
  module: string;
  inputs: PackedInputs;
  stage?: string;
  stageRange?: Stage['range'];
  /** The buffer whose `pixel` is painted, in place of the picture's. */
  buffer?: string;
}

export interface Slice {
  /** The result, or else the share that is done. */
  reached: Preparation | number;
  ms: number;
}

async function loadHost(module: string, forStages = false): Promise<Host> {
  // A second copy of the module shows the stages and the buffers, so that the picture's copy never pays for them.
  return (await import(/* @vite-ignore */ forStages ? `${module}#stages` : module)).default;
}

let traces = 0;
let current: Promise<Host>;
const pausedRuns = new Map<number, Generator<number, Preparation>>();

/** Calls run in the order sent: each waits for the task before it, and the next task waits for them. */
function withHost(task: LoopTask | undefined): Promise<Host> {
  if (task) {
    const inputs = unpack(task.inputs);
    const loading = loadHost(task.module, (task.stage ?? task.buffer) !== undefined);
    current = Promise.allSettled([current, loading]).then(async () => {
      const host = await loading;
      host.use(inputs, task.stage, task.stageRange, task.buffer);
      return host;
    });
  }
  return current;
}

/** `task` is left out while it is the same as in the last call. */
export const loopApi = {
  describe: async (module: string): Promise<unknown> => (await loadHost(module)).describe(),

  /** Starts a run of `prepare`, or goes on with it, for one slice of time. */
  async prepare(run: number, module: string, packed: PackedInputs): Promise<Slice> {
    const inputs = unpack(packed);
    const work = pausedRuns.get(run) ?? (await loadHost(module)).prepare(inputs);
    pausedRuns.delete(run);
    const start = performance.now();
    let result = work.next();
    while (!result.done && performance.now() - start < SLICE_MS) result = work.next();
    if (!result.done) pausedRuns.set(run, work);
    return { reached: result.value, ms: performance.now() - start };
  },

  abandon(run: number): void {
    pausedRuns.delete(run);
  },

  /** Takes turns of the buffers, which are among the inputs, for one slice of time. */
  async advance(
    module: string,
    packed: PackedInputs,
    { names, turns }: BuffersInfo,
    generation: number,
    target: number,
  ) {
    const entries = Object.entries(unpack(packed));
    const inputs = Object.fromEntries(entries.filter(([name]) => !names.includes(name))) as Inputs;
    const buffers = Object.fromEntries(entries.filter(([name]) => names.includes(name))) as Record<
      string,
      Table
    >;
    const host = await loadHost(module);
    const start = performance.now();
    const turned = host.advance(inputs, { buffers, generation }, target, turns, SLICE_MS);
    const memory = Object.values(turned.buffers).map(({ data }) => data.buffer);
    return transfer({ ...turned, ms: performance.now() - start }, memory);
  },

  async paint(task: LoopTask | undefined, region: Region, out: Float32Array = valuesFor(region)) {
    const host = await withHost(task);
    return filled(out, () => host.paint(region, out));
  },

  async sample(task: LoopTask | undefined, points: Float64Array) {
    const [host, out] = [await withHost(task), new Float32Array(points.buffer)];
    return filled(out, () => host.sample(points, out));
  },

  /** For a module that is instrumented. Each call loads it anew, since its constants are reported as it loads. */
  async trace({ module, inputs, stage, stageRange, buffer }: LoopTask, traced: Point[]): Promise<Logs> {
    const [u, take] = [unpack(inputs), startRecording()];
    const host = await loadHost(`${module}#trace${traces++}`);
    const loading = take().slice();
    host.use(u, stage, stageRange, buffer);
    const pixels = traced.map(([x, y]) => {
      take();
      host.sample(Float64Array.of(x + 0.5, y + 0.5), new Float32Array(4));
      return take().slice();
    });
    return { loading, pixels };
  },
};

export type LoopApi = typeof loopApi;

function filled(result: Float32Array, fill: () => void): Timed<Float32Array> {
  const start = performance.now();
  fill();
  return transfer({ result, ms: performance.now() - start }, [result.buffer]);
}
