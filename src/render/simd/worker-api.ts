// What a worker does for the `simd` backend.
import { transfer } from 'comlink';
import type { Compiled } from '../../compiler/compile.ts';
import { ShaderError } from '../../compiler/error.ts';
import { Problem } from '../../problem.ts';
import type { Table } from '../../sketch/define.ts';
import type { Size } from '../../sketch/state.ts';
import { type Parcel, unpack } from '../cpu/parcel.ts';
import { type Entry, watchPixel } from '../debug/watch.ts';
import type { Uniforms } from '../gpu/device.ts';
import { type Region, valuesFor, wholeOf } from '../region.ts';
import type { Variant } from './build.ts';
import type { Fault } from './fault.ts';
import { Runner } from './runner.ts';
import type { Site } from './sites.ts';

export interface SimdJob {
  build: number;
  /** Left out if the worker has it. */
  compiled?: Compiled;
  /** The builds that the worker should let go of. */
  drop: number[];
  uniforms: Parcel;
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

/** `tables` are those that the worker keeps for all backends. A job is left out while it is the same as the last. */
export function simdApi(tables: Map<number, Table>) {
  const runners = new Map<number, Runner>();
  let current: { runner: Runner; uniforms: Uniforms; region?: Region; isSet?: boolean };

  function run<T>(job: SimdJob | undefined, work: (runner: Runner, uniforms: Uniforms) => T) {
    if (job) {
      const uniforms = unpack(job.uniforms, tables) as Uniforms;
      for (const build of job.drop) runners.delete(build);
      if (job.compiled) runners.set(job.build, new Runner(job.compiled));
      current = { runner: runners.get(job.build) as Runner, uniforms, region: job.region };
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

    paintShader(job: SimdJob | undefined, tile: Region, out: Float32Array) {
      const paint = (runner: Runner) => {
        runner.paint(tile, out);
        return out;
      };
      return transfer(run(job, paint), [out.buffer]);
    },

    sampleShader: (job: SimdJob | undefined, points: Float64Array) =>
      run(job, (runner) => runner.sample(points)),

    /** Each turn reads the last one's grid as `u_grid`. */
    stepShader: (job: SimdJob | undefined, turns: Uniforms[], size: Size) =>
      run(job, (runner, uniforms): Table => {
        const data = valuesFor(size);
        let grid = (uniforms.u_grid as Table | undefined) ?? { ...size, data };
        for (const turn of turns) {
          runner.use({ ...uniforms, ...turn, u_grid: grid });
          runner.paint(wholeOf(size), data);
          grid = { ...size, data };
        }
        return grid;
      }),

    watchShader: (job: SimdJob | undefined, sites: Site[], x: number, y: number) =>
      run(job, (runner): Entry[] => watchPixel(runner, sites, x, y)),
  };
}
