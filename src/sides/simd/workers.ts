// Calls the workers, and sends each only what it does not have yet.
import { Problem } from '../../common/problem.ts';
import type { Region } from '../../core/region.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import type { Pass } from '../shader/device.ts';
import type { Pool, Thread } from '../workers/pool.ts';
import { pack } from '../workers/table-transfer.ts';
import type { Build, Variant } from './build.ts';
import { type Fault, ProgramFault } from './fault.ts';
import { Pace } from './pace.ts';
import type { Outcome, SimdTask } from './worker-api.ts';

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

export type Call<T> = (
  api: Thread['api'],
  task: SimdTask | undefined,
) => Promise<Outcome<{ result: T; reached: Set<number>; ms: number }>>;

const KEPT_BUILDS = 16;
const BUILDS_IN_A_WORKER = 6;
/** Always the first worker, so that only one has to load the compiler and warm it up. */
const COMPILING = { urgent: true, threads: 1, isBounded: true };

export class SimdWorkers {
  readonly pool: Pool;
  /** The longest unused first, here and in each worker. */
  readonly #builds = new Map<string, Promise<KeptBuild>>();
  readonly #sent = new WeakMap<Thread, { builds: Set<number>; pass?: SimdPass }>();
  #nextId = 0;

  constructor(pool: Pool) {
    this.pool = pool;
  }

  /** What is wrong with a shader's own text, if anything. */
  async check(text: string): Promise<Fault | undefined> {
    const outcome = await this.pool.run(async ({ api }) => api.checkShader(text), COMPILING);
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

  /** A way to have any worker run one pass. Its grids must be tables. */
  protected async caller(given: SimdPass, region: Region | undefined, signal?: AbortSignal) {
    const pass = { ...given };
    const build = await this.build(pass);
    const options = { signal, threads: pass.threads, isBounded: true };
    return async <T>(call: Call<T>) => {
      const outcome = await this.pool.run(
        (thread) => call(thread.api, this.#jobFor(thread, pass, build, region)),
        options,
      );
      signal?.throwIfAborted();
      const answer = unwrap(outcome, pass.program);
      for (const site of answer.reached) pass.reached?.add(site);
      return answer;
    };
  }

  #jobFor(
    thread: Thread,
    pass: SimdPass,
    { id, compiled }: KeptBuild,
    region?: Region,
  ): SimdTask | undefined {
    const sent = this.#sent.get(thread) ?? { builds: new Set<number>() };
    if (sent.pass === pass) return undefined;
    this.#sent.set(thread, { ...sent, pass });
    const has = sent.builds.delete(id);
    const drop = [...sent.builds.add(id)].slice(0, -BUILDS_IN_A_WORKER);
    for (const old of drop) sent.builds.delete(old);
    const uniforms = pack(pass.uniforms as Inputs, thread.tables);
    return { build: id, compiled: has ? undefined : compiled, drop, uniforms, region };
  }

  async #compile(program: string, variant?: Variant): Promise<KeptBuild> {
    const outcome = await this.pool.run(async ({ api }) => api.buildShader(program, variant), COMPILING);
    return { ...unwrap(outcome, program), id: this.#nextId++, pace: new Pace() };
  }
}

function unwrap<T>(outcome: Outcome<T>, program: string): T {
  if ('fault' in outcome) throw new ProgramFault(outcome.fault, program);
  if ('problem' in outcome) throw new Problem(...outcome.problem);
  return outcome.value;
}
