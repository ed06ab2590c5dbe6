// What a worker does for the `simd` backend.
import { transfer } from 'comlink';
import { Problem } from '../../common/problem.ts';
import { type Region, valuesFor, wholeOf } from '../../core/region.ts';
import type { Table } from '../../core/sketch/define.ts';
import type { Size } from '../../core/state/state.ts';
import type { Compiled } from '../../glsl/compiler/compile.ts';
import type { Site } from '../../glsl/probes/sites.ts';
import { ShaderError } from '../../glsl/source/error.ts';
import { type Entry, watchPixel } from '../../tools/debugger/watch.ts';
import type { Uniforms } from '../shader/device.ts';
import { type PackedInputs, unpack } from '../workers/table-transfer.ts';
import type { Variant } from './build.ts';
import type { Fault } from './fault.ts';
import { Runner } from './runner.ts';

export interface SimdTask {
  build: number;
  /** Left out if the worker has it. */
  compiled?: Compiled;
  /** The builds that the worker should let go of. */
  drop: number[];
  uniforms: PackedInputs;
  region?: Region;
}

/** Errors lose all but their message between threads, so those meant for a person come back as data. */
export type Outcome<T> = { value: T } | { fault: Fault } | { problem: [kind: string, message: string] };

function attempt<T>(kind: Fault['kind'], work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof ShaderError) return { fault: { kind, cause: error.message, at: error.at } };
    if (error instanceof Problem) return { problem: [error.finding.kind, error.message] };
    throw error;
  }
}

/** `tables` are those that the worker keeps for all backends. A task is left out while it is the same as the last. */
export function simdApi(tables: Map<number, Table>) {
  const runners = new Map<number, Runner>();
  let current: { runner: Runner; uniforms: Uniforms; region?: Region; isSet?: boolean };

  function run<T>(task: SimdTask | undefined, work: (runner: Runner, uniforms: Uniforms) => T) {
    if (task) {
      const uniforms = unpack(task.uniforms, tables) as Uniforms;
      for (const build of task.drop) runners.delete(build);
      if (task.compiled) runners.set(task.build, new Runner(task.compiled));
      current = { runner: runners.get(task.build) as Runner, uniforms, region: task.region };
    }
    const { runner, uniforms, region } = current;
    const start = performance.now();
    return attempt('timeout', () => {
      if (!current.isSet) runner.use(uniforms, region);
      current.isSet = true;
      const reached = new Set<number>();
      runner.instance.onRecord = ({ site }) => reached.add(site);
      return { result: work(runner, uniforms), reached, ms: performance.now() - start };
    });
  }

  return {
    async checkShader(text: string) {
      const { analyse } = await import('./build.ts');
      return attempt('compile', () => void analyse(text));
    },

    async buildShader(program: string, variant?: Variant) {
      const { build } = await import('./build.ts');
      return attempt('compile', () => build(program, variant));
    },

    paintShader(task: SimdTask | undefined, tile: Region, out: Float32Array) {
      const paint = (runner: Runner) => {
        runner.paint(tile, out);
        return out;
      };
      return transfer(run(task, paint), [out.buffer]);
    },

    sampleShader: (task: SimdTask | undefined, points: Float64Array) =>
      run(task, (runner) => runner.sample(points)),

    /** Each turn reads the last one's grid as `u_grid`. */
    stepShader: (task: SimdTask | undefined, turns: Uniforms[], size: Size) =>
      run(task, (runner, uniforms): Table => {
        const data = valuesFor(size);
        let grid = (uniforms.u_grid as Table | undefined) ?? { ...size, data };
        for (const turn of turns) {
          runner.use({ ...uniforms, ...turn, u_grid: grid });
          runner.paint(wholeOf(size), data);
          grid = { ...size, data };
        }
        return grid;
      }),

    watchShader: (task: SimdTask | undefined, sites: Site[], x: number, y: number) =>
      run(task, (runner): Entry[] => watchPixel(runner, sites, x, y)),
  };
}
