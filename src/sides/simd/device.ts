import { LruCache } from '../../common/lru-cache.ts';
import type { Painter } from '../../core/painter.ts';
import type { Region } from '../../core/region.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import type { Table } from '../../library/table.ts';
import {
  type BufferDevice,
  bufferOf,
  type HeldBuffer,
  inPass,
  MissingBuffer,
  type Pass,
  type Run,
  startOf,
} from '../shader/device.ts';
import { Pace } from '../workers/pace.ts';
import type { Pool, RunOptions, Thread } from '../workers/pool.ts';
import { pooledPainter, type Timed } from '../workers/pooled-painter.ts';
import type { Build } from './build.ts';
import { inProgram } from './fault.ts';
import type { SimdApi, SimdTask } from './worker-api.ts';

export interface SimdPass extends Pass {
  /** The probe to compile it with. */
  variant?: { kind: string };
  /** Is given the sites that any pixel records at. */
  reached?: Set<number>;
}

interface KeptBuild extends Build {
  id: number;
  pace: Pace;
}

type Call<T> = (api: Thread<SimdApi>['api'], task?: SimdTask) => Promise<Timed<T> & { reached: Set<number> }>;

const KEPT_BUILDS = 24;
const BUILDS_IN_A_WORKER = 10;
/** Always the first worker, so that only one has to load the compiler and warm it up. */
const COMPILING = { urgent: true, threads: 1, isBounded: true };

/** Engines may share a pool, so what its workers have is not one device's to know. */
const sentTo = new WeakMap<object, { builds: LruCache<number, true>; pass: SimdPass }>();
let nextId = 0;

/** Runs built programs on the worker pool, as a GPU device runs them on its driver. */
export class SimdDevice implements BufferDevice {
  readonly endlessDraw = 'cannot be';
  readonly pool: Pool<SimdApi>;
  readonly #builds = new LruCache<string, Promise<KeptBuild>>(KEPT_BUILDS);
  readonly #buffers = new Map<number, Table>();

  constructor(pool: Pool<SimdApi>) {
    this.pool = pool;
  }

  /** Throws what is wrong with a shader's own text. */
  check(text: string): Promise<void> {
    return this.pool.run(({ api }) => api.checkShader(text), COMPILING);
  }

  build({ program, variant }: SimdPass): Promise<KeptBuild> {
    const key = JSON.stringify(variant) + program;
    return this.#builds.use(key, async () => {
      try {
        const build = await this.pool.run(({ api }) => api.buildShader(program, variant), COMPILING);
        return { ...build, id: nextId++, pace: new Pace() };
      } catch (error) {
        this.#builds.delete(key);
        throw inProgram(error, 'compile', program);
      }
    });
  }

  painter(pass: SimdPass, threads?: number): Required<Painter> {
    return pooledPainter(async (region) => {
      const { pace, call } = await this.#caller(pass, region);
      return {
        pace,
        threads: this.pool.threads(threads),
        paint: (tile, out, options) => call((api, task) => api.paintShader(task, tile, out()), options),
        sample: (points, options) => call((api, task) => api.sampleShader(task, points()), options),
      };
    });
  }

  paint(pass: SimdPass, region: Region, signal?: AbortSignal): Promise<Float32Array> {
    return this.painter(pass).paint(region, signal);
  }

  sample(pass: SimdPass, points: Float64Array, signal?: AbortSignal): Promise<Float32Array> {
    return this.painter(pass).sample(points, signal);
  }

  /** All that a probe records at one pixel. */
  async watch<Entry>(pass: SimdPass, x: number, y: number, signal?: AbortSignal): Promise<Entry[]> {
    const { sites, call } = await this.#caller(pass);
    return (await call((api, task) => api.watchShader(task, sites, x, y), { signal })).result as Entry[];
  }

  /** One worker takes all the draws: most buffers are small, and handing them round would cost more than a pass. */
  async run({ passes, draws, from, to, drop }: Run, signal?: AbortSignal): Promise<number> {
    for (const { held } of drop) this.#buffers.delete(held);
    const tables = Object.fromEntries(
      Object.entries(startOf({ from, to })).map(([name, each]) => [
        name,
        'held' in each ? this.tableOf(each) : each,
      ]),
    );
    const builds = new Map<string, KeptBuild>();
    for (const [name, pass] of Object.entries(passes))
      builds.set(name, await this.build(pass).catch((error) => Promise.reject(inPass(error, name))));
    const work = (thread: Thread<SimdApi>) => {
      const tasks = [...builds].map(
        ([name, build]) => [name, taskFor(thread, { ...passes[name] }, build)] as [string, SimdTask],
      );
      return thread.api.runShaders(tasks, thread.tables.pack(tables as Inputs), draws);
    };
    const { result, ms } = await this.pool.run(work, { signal, isBounded: true }).catch((error) => {
      const name = bufferOf(error);
      throw name ? inPass(inProgram(error, 'timeout', passes[name].program), name) : error;
    });
    signal?.throwIfAborted();
    for (const [name, table] of Object.entries(result)) this.#buffers.set(to[name].held, table);
    return ms;
  }

  tableOf({ held }: HeldBuffer): Table {
    const table = this.#buffers.get(held);
    if (!table) throw new MissingBuffer('The buffer is no longer kept.');
    return table;
  }

  /** A pass's build, and a way to have any worker run it. Its buffers must be tables. */
  async #caller(given: SimdPass, region?: Region) {
    const pass = { ...given };
    const build = await this.build(pass);
    const call = async <T>(work: Call<T>, options: RunOptions): Promise<Timed<T>> => {
      const answer = await this.pool
        .run((thread) => work(thread.api, taskFor(thread, pass, build, region)), {
          ...options,
          isBounded: true,
        })
        .catch((error) => Promise.reject(inProgram(error, 'timeout', pass.program)));
      options.signal?.throwIfAborted();
      for (const site of answer.reached) pass.reached?.add(site);
      return answer;
    };
    return { ...build, call };
  }
}

/** Only what the worker does not have yet. */
function taskFor(thread: Thread<SimdApi>, pass: SimdPass, { id, compiled }: KeptBuild, region?: Region) {
  const { builds = new LruCache<number, true>(BUILDS_IN_A_WORKER), pass: last } = sentTo.get(thread) ?? {};
  if (last === pass) return undefined;
  sentTo.set(thread, { builds, pass });
  const unsent = builds.has(id) ? undefined : compiled;
  builds.use(id, () => true);
  const uniforms = thread.tables.pack(pass.uniforms as Inputs);
  return { build: id, compiled: unsent, keep: [...builds.keys()], uniforms, region };
}
