import { LruCache } from '../common/lru-cache.ts';
import { serial } from '../common/serial.ts';
import { type OnProgress, type Progress, withProgress } from './progress.ts';
import { type GridScene, generationOf } from './scene.ts';

/** A grid at one generation. Generation 0 is made by one step from a blank grid. */
export interface Snapshot<Grid, Code> {
  grid: Grid;
  generation: number;
  /** Whether a scene's steps, by this code, would lead to this same grid. */
  fits(scene: GridScene, code: Code): boolean;
}

const KEPT_SNAPSHOTS = 8;
/** 128 MB of floats. */
const KEPT_CELLS = 2 ** 23;

interface Kept<Grid> {
  grid: Grid;
  cells: number;
  /** Someone asked for this generation; it is not just where a slice ended. */
  isWanted?: boolean;
}

/** One kind of side's recent grids. A generation is reached from the nearest earlier one, a slice of time at a go. */
export abstract class Generations<Grid, Code, Shot extends Snapshot<Grid, Code>> {
  readonly #task: Progress['task'];
  readonly #onProgress: OnProgress;
  readonly #inTurn = serial();
  readonly #kept = new LruCache<Shot, Kept<Grid>>(
    KEPT_CELLS,
    ({ grid }) => this.release(grid),
    ({ cells }) => Math.max(cells, KEPT_CELLS / KEPT_SNAPSHOTS),
  );

  constructor(task: Progress['task'], onProgress: OnProgress) {
    this.#task = task;
    this.#onProgress = onProgress;
  }

  /** Takes one or more steps towards the scene's generation, from a blank grid if `from` is missing. */
  protected abstract advance(scene: GridScene, code: Code, from?: Shot, signal?: AbortSignal): Promise<Shot>;

  /** Called for a grid that is no longer kept. */
  protected release(_: Grid): void {}

  /** The scene's grid after its `steps`. */
  reach(scene: GridScene, code: Code, signal?: AbortSignal): Promise<Grid> {
    const target = generationOf(scene);
    return withProgress(this.#onProgress, { id: scene.pair.id, task: this.#task }, async (report) => {
      for (;;) {
        // One slice at a time, so that callers who want the same grid share the work.
        const { grid, generation } = await this.#inTurn(() => this.#closerTo(scene, code, signal));
        if (generation === target) return grid;
        report(generation / target);
      }
    });
  }

  /** Lets go of every grid, that of a slice which is under way too. */
  clear(): Promise<void> {
    return this.#inTurn(() => {
      for (const snapshot of this.#kept.keys()) this.#kept.delete(snapshot);
    });
  }

  async #closerTo(scene: GridScene, code: Code, signal?: AbortSignal): Promise<Shot> {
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
      grid: reached.grid,
      cells: scene.grid.width * scene.grid.height,
    }));
    kept.isWanted ||= reached.generation === target;
    return reached;
  }
}
