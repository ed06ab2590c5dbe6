// What a worker does for a shader that is compiled for the CPU.

import { transfer } from 'comlink';
import { type Region, valuesFor, wholeOf } from '../../core/region.ts';
import type { Table } from '../../core/sketch/define.ts';
import type { Compiled } from '../../glsl/compiler/compile.ts';
import { inPass, type Run, type Uniforms, uniformsAt } from '../shader/device.ts';
import { type PackedInputs, unpack } from '../workers/table-transfer.ts';
import type { Build } from './build.ts';
import { REROUNDING } from './rerounding.ts';
import { Runner } from './runner.ts';

export interface SimdTask {
  build: number;
  /** Left out if the worker has it. */
  compiled?: Compiled;
  /** The builds that the worker is to keep. */
  keep: number[];
  uniforms: PackedInputs;
  region?: Region;
}

/** How lint and the debugger look into a shader. A variant, its sites and what is recorded are theirs to understand. */
export interface Probing {
  build(program: string, variant: object): Promise<Build>;
  watch(runner: Runner, sites: readonly unknown[], x: number, y: number): unknown[];
}

export type SimdApi = ReturnType<typeof simdApi>;

/** A task is left out while it is the same as the last. */
export function simdApi(probing: Probing) {
  const runners = new Map<number, Runner>();
  let current: { runner: Runner; uniforms: Uniforms; region?: Region; isSet?: boolean };

  function take(task: SimdTask): typeof current {
    const uniforms = unpack(task.uniforms) as Uniforms;
    for (const build of runners.keys()) if (!task.keep.includes(build)) runners.delete(build);
    if (task.compiled) runners.set(task.build, new Runner(task.compiled));
    current = { runner: runners.get(task.build) as Runner, uniforms, region: task.region };
    return current;
  }

  function run<T>(task: SimdTask | undefined, work: (runner: Runner) => T) {
    if (task) take(task);
    const { runner, uniforms, region } = current;
    const start = performance.now();
    if (!current.isSet) runner.use(uniforms, region);
    current.isSet = true;
    const reached = new Set<number>();
    runner.instance.onRecord = ({ site }) => reached.add(site);
    return { result: work(runner), reached, ms: performance.now() - start };
  }

  return {
    checkShader: async (text: string) => void (await import('./build.ts')).analyse(text),

    async buildShader(program: string, variant?: { kind: string }) {
      if (variant && variant.kind !== REROUNDING.kind) return probing.build(program, variant);
      const { build, buildRerounded } = await import('./build.ts');
      return variant ? buildRerounded(program) : build(program);
    },

    paintShader(task: SimdTask | undefined, tile: Region, out: Float32Array) {
      const painted = run(task, (runner) => runner.paint(tile, out));
      return transfer({ ...painted, result: out }, [out.buffer]);
    },

    sampleShader(task: SimdTask | undefined, points: Float64Array) {
      const out = new Float32Array(points.buffer);
      const sampled = run(task, (runner) => out.set(runner.sample(points)));
      return transfer({ ...sampled, result: out }, [out.buffer]);
    },

    /** Gives the buffers that were drawn. An instance has a copy of what it reads, so each is drawn in place. */
    runShaders(tasks: [buffer: string, SimdTask][], from: PackedInputs, draws: Run['draws']) {
      const passes = Object.fromEntries(tasks.map(([name, task]) => [name, take(task)]));
      const now = unpack(from) as unknown as Record<string, Table>;
      const result: Record<string, Table> = {};
      const start = performance.now();
      for (const [name, own] of draws) {
        const { width, height } = now[name];
        const drawn = { width, height, data: result[name]?.data ?? valuesFor(now[name]) };
        try {
          passes[name].runner.use(uniformsAt(passes[name], own, now));
          passes[name].runner.paint(wholeOf(drawn), drawn.data);
        } catch (error) {
          throw inPass(error, name);
        }
        now[name] = result[name] = drawn;
      }
      const memory = Object.values(result).map(({ data }) => data.buffer);
      return transfer({ result, ms: performance.now() - start }, memory);
    },

    watchShader: (task: SimdTask | undefined, sites: unknown[], x: number, y: number) =>
      run(task, (runner) => probing.watch(runner, sites, x, y)),
  };
}
