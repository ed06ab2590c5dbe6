import { LruCache } from '../common/lru-cache.ts';
import { serial } from '../common/serial.ts';
import { type Buffers, cellsIn, generationOf } from './buffers.ts';
import { type OnProgress, type Progress, withProgress } from './progress.ts';
import type { BufferScene } from './scene.ts';

/** A side's buffers after one turn. */
export interface Snapshot<Held, Code> {
  buffers: Buffers<Held>;
  generation: number;
  /** Whether a scene's turns, by this code, would lead to these same buffers. */
  fits(scene: BufferScene, code: Code): boolean;
}

const KEPT_SNAPSHOTS = 8;
/** 128 MB of floats. */
const KEPT_CELLS = 2 ** 23;

interface Kept<Held> {
  buffers: Buffers<Held>;
  cells: number;
  /** Someone asked for this generation; it is not just where a slice ended. */
  isWanted?: boolean;
}

/** One kind of side's recent buffers. A generation is reached from the nearest earlier one, a slice of time at a go. */
export abstract class Generations<Held, Code, Shot extends Snapshot<Held, Code>> {
  readonly #task: Progress['task'];
  readonly #onProgress: OnProgress;
  readonly #inTurn = serial();
  readonly #kept = new LruCache<Shot, Kept<Held>>(
    KEPT_CELLS,
    ({ buffers }) => this.release(buffers),
    ({ cells }) => Math.max(cells, KEPT_CELLS / KEPT_SNAPSHOTS),
  );

  constructor(task: Progress['task'], onProgress: OnProgress) {
    this.#task = task;
    this.#onProgress = onProgress;
  }

  /** Takes one or more turns towards the scene's generation, from zeros if `from` is missing. */
  protected abstract advance(
    scene: BufferScene,
    code: Code,
    from?: Shot,
    signal?: AbortSignal,
  ): Promise<Shot>;

  /** Called for buffers that are no longer kept. */
  protected release(_: Buffers<Held>): void {}

  /** The scene's buffers at its generation. */
  reach(scene: BufferScene, code: Code, signal?: AbortSignal): Promise<Buffers<Held>> {
    const target = generationOf(scene);
    return withProgress(this.#onProgress, { id: scene.pair.id, task: this.#task }, async (report) => {
      for (;;) {
        // One slice at a time, so that callers who want the same buffers share the work.
        const { buffers, generation } = await this.#inTurn(() => this.#closerTo(scene, code, signal));
        if (generation === target) return buffers;
        report(generation / target);
      }
    });
  }

  /** Lets go of all buffers, those of a slice which is under way too. */
  clear(): Promise<void> {
    return this.#inTurn(() => {
      for (const snapshot of this.#kept.keys()) this.#kept.delete(snapshot);
    });
  }

  async #closerTo(scene: BufferScene, code: Code, signal?: AbortSignal): Promise<Shot> {
    signal?.throwIfAborted();
    const target = generationOf(scene);
    const nearest = [...this.#kept.keys()]
      .filter((snapshot) => snapshot.generation <= target && snapshot.fits(scene, code))
      .sort((a, b) => b.generation - a.generation)
      .at(0);
    const reached =
      nearest?.generation === target ? nearest : await this.advance(scene, code, nearest, signal);
    if (nearest && nearest !== reached && !this.#kept.get(nearest)?.isWanted) this.#kept.delete(nearest);
    const kept = this.#kept.use(reached, () => ({
      buffers: reached.buffers,
      cells: cellsIn(scene.buffers),
    }));
    kept.isWanted ||= reached.generation === target;
    return reached;
  }
}
