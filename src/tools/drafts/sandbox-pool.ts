import type { LoopApi } from '../../sides/loop/worker-api.ts';
import { Pool, type RunOptions, type Spawn, type Thread } from '../../sides/workers/pool.ts';
import type { LibraryBundle } from './library-bundle.ts';
import { locateInModule } from './module.ts';

/** The workers of a sandbox. An error out of a draft's loop comes with its line. */
export class SandboxPool extends Pool<LoopApi> {
  readonly #bundle: LibraryBundle;

  constructor(bundle: LibraryBundle, spawn: Spawn, size: number, limitMs?: number) {
    super(spawn, size, limitMs);
    this.#bundle = bundle;
  }

  override run<T>(work: (thread: Thread<LoopApi>) => Promise<T>, options?: RunOptions): Promise<T> {
    return super.run(work, options).catch((error) => Promise.reject(locateInModule(error, this.#bundle)));
  }
}
