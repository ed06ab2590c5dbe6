import { transfer } from 'comlink';
import { Problem } from '../../problem.ts';
import type { Table } from '../../sketch/define.ts';
import type { Inputs } from '../../sketch/inputs.ts';
import { pack } from '../cpu/parcel.ts';
import type { Pool, Thread } from '../cpu/pool.ts';
import type { Entry } from '../debug/watch.ts';
import { type HeldGrid, MissingGrid, type Pass, type Run, type Uniforms } from '../gpu/device.ts';
import { paste, type Region, valuesFor } from '../region.ts';
import type { Build, Variant } from './build.ts';
import { type Fault, ProgramFault } from './fault.ts';
import { MOST_PIXELS, Pace, pacedTiles } from './pace.ts';
import type { Outcome, SimdJob } from './worker-api.ts';

export interface SimdPass extends Pass {
  variant?: Variant;
  /** Use only the first so many threads. */
  threads?: number;
  /** Is given the sites that any pixel records at. */
  reached?: Set<number>;
}

interface KeptBuild extends Build {
  id: number;
  pace: Pace;
}

type Call<T> = (
  api: Thread['api'],
  job: SimdJob | undefined,
) => Promise<Outcome<{ result: T; reached: Set<number>; ms: number }>>;

const KEPT_BUILDS = 16;
const BUILDS_IN_A_WORKER = 6;

/** Runs built programs on the worker pool, as a GPU device runs them on its driver. Workers compile them too. */
export class SimdDevice {
  readonly #pool: Pool;
  /** The longest unused first. */
  readonly #builds = new Map<string, Promise<KeptBuild>>();
  readonly #workers = new WeakMap<Thread, { builds: Set<number>; job?: object }>();
  readonly #grids = new Map<number, Table>();
  readonly #spareTiles: Float32Array[] = [];
  #nextId = 0;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** What is wrong with a shader's own text, if anything. */
  async check(text: string): Promise<Fault | undefined> {
    const outcome = await this.#pool.run(async ({ api }) => api.checkShader(text), {
      urgent: true,
      threads: 1,
    });
    return 'fault' in outcome ? outcome.fault : undefined;
  }

  build({ program, variant }: SimdPass): Promise<KeptBuild> {
    const key = JSON.stringify(variant) + program;
    const build = this.#builds.get(key) ?? this.#compile(program, variant);
    this.#builds.delete(key);
    this.#builds.set(key, build);
    for (const old of [...this.#builds.keys()].slice(0, -KEPT_BUILDS)) this.#builds.delete(old);
    build.catch(() => this.#builds.delete(key));
    return build;
  }

  async paint(pass: SimdPass, region: Region, signal?: AbortSignal): Promise<Float32Array> {
    const values = valuesFor(region);
    await this.paintTiles(pass, region, (tile, part) => paste(values, region.width, tile, part), signal);
    return values;
  }

  /** Hands over each tile as it is done. Its values are only good during the call. */
  async paintTiles(
    pass: SimdPass,
    region: Region,
    onTile: (tile: Region, values: Float32Array) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    await this.#share(
      pass,
      region,
      signal,
      (wanted) => pacedTiles(region, wanted),
      async (tile, call) => {
        const pixels = tile.width * tile.height;
        const values = await call<Float32Array>(pixels, (api, job) => {
          const spare = this.#spareTiles.pop() ?? new Float32Array(MOST_PIXELS * 4);
          return api.paintShader(job, tile, transfer(spare, [spare.buffer]));
        });
        onTile(tile, values.subarray(0, pixels * 4));
        this.#spareTiles.push(values);
      },
    );
  }

  /** The colours at any points, given as x, y pairs. */
  async sample(pass: SimdPass, points: Float64Array, signal?: AbortSignal): Promise<Float32Array> {
    const values = new Float32Array(points.length * 2);
    function* spans(wanted: (left: number) => number) {
      for (let start = 0, end = 0; end < points.length / 2; start = end) {
        end += wanted(points.length / 2 - start);
        yield { start, part: points.slice(start * 2, end * 2) };
      }
    }
    await this.#share(pass, undefined, signal, spans, async ({ start, part }, call) => {
      values.set(
        await call<Float32Array>(part.length / 2, (api, job) => api.sampleShader(job, part)),
        start * 4,
      );
    });
    return values;
  }

  /** All that a probe records at one pixel. */
  async watch(pass: SimdPass, x: number, y: number, signal?: AbortSignal): Promise<Entry[]> {
    const { sites } = await this.build(pass);
    const call = await this.#caller(pass, undefined, signal);
    return (await call<Entry[]>((api, job) => api.watchShader(job, sites, x, y))).result;
  }

  /** One worker takes all the turns: a grid is small, and handing it round would cost more than a step. */
  async run({ pass, turns, size, from, to, drop }: Run, signal?: AbortSignal): Promise<number> {
    for (const { held } of drop) this.#grids.delete(held);
    const uniforms = from ? { ...pass.uniforms, u_grid: from } : pass.uniforms;
    const call = await this.#caller({ ...pass, uniforms }, undefined, signal);
    const { result, ms } = await call<Table>((api, job) => api.stepShader(job, turns, size));
    this.#grids.set(to.held, result);
    return ms;
  }

  tableOf({ held }: HeldGrid): Table {
    const table = this.#grids.get(held);
    if (!table) throw new MissingGrid('The grid is no longer kept.');
    return table;
  }

  async #compile(program: string, variant?: Variant): Promise<KeptBuild> {
    // Always the first worker, so that only one has to load the compiler and warm it up.
    const outcome = await this.#pool.run(async ({ api }) => api.buildShader(program, variant), {
      urgent: true,
      threads: 1,
    });
    return { ...unwrap(outcome, program), id: this.#nextId++, pace: new Pace() };
  }

  /** Keeps the threads busy with pieces, each cut when it is needed. The first failure withdraws the rest. */
  async #share<Piece>(
    pass: SimdPass,
    region: Region | undefined,
    signal: AbortSignal | undefined,
    cut: (wanted: (left: number) => number) => Iterable<Piece>,
    work: (piece: Piece, call: <T>(pixels: number, call: Call<T>) => Promise<T>) => Promise<void>,
  ): Promise<void> {
    const { pace } = await this.build(pass);
    const caller = await this.#caller(pass, region, signal);
    const threads = Math.min(pass.threads ?? this.#pool.size, this.#pool.size);
    const pieces = cut((left) => pace.next(left, threads));
    let hasFailed = false;
    const paced = async <T>(pixels: number, call: Call<T>) => {
      const { result, ms } = await caller(call);
      if (hasFailed) throw new DOMException('Another tile has failed.', 'AbortError');
      pace.note(pixels, ms);
      return result;
    };
    const drain = async () => {
      for (const piece of pieces) await work(piece, paced);
    };
    await Promise.all(Array.from({ length: threads * 2 }, drain)).finally(() => {
      hasFailed = true;
    });
  }

  /** A way to call any worker, which sends it the pass unless it has it. */
  async #caller(pass: SimdPass, region: Region | undefined, signal?: AbortSignal) {
    const uniforms: Uniforms = { ...pass.uniforms };
    for (const [name, value] of Object.entries(uniforms))
      if (typeof value === 'object' && 'held' in value) uniforms[name] = this.tableOf(value);
    const { id, compiled } = await this.build(pass);

    const jobFor = (thread: Thread): SimdJob | undefined => {
      const worker = this.#workers.get(thread) ?? { builds: new Set<number>() };
      if (worker.job === uniforms) return undefined;
      this.#workers.set(thread, { ...worker, job: uniforms });
      const has = worker.builds.delete(id);
      const drop = [...worker.builds.add(id)].slice(0, -BUILDS_IN_A_WORKER);
      for (const old of drop) worker.builds.delete(old);
      return {
        build: id,
        compiled: has ? undefined : compiled,
        drop,
        uniforms: pack(uniforms as Inputs, thread.tables),
        region,
      };
    };
    return async <T>(call: Call<T>) => {
      const outcome = await this.#pool.run((thread) => call(thread.api, jobFor(thread)), {
        signal,
        threads: pass.threads,
      });
      signal?.throwIfAborted();
      const answer = unwrap(outcome, pass.program);
      for (const site of answer.reached) pass.reached?.add(site);
      return answer;
    };
  }
}

function unwrap<T>(outcome: Outcome<T>, program: string): T {
  if ('fault' in outcome) throw new ProgramFault(outcome.fault, program);
  if ('problem' in outcome) throw new Problem(...outcome.problem);
  return outcome.value;
}
