import type { Scene } from './painter.ts';
import { type OnProgress, type Progress, withProgress } from './progress.ts';
import type { Table } from './sketch/define.ts';

/** A grid at one generation. Generation 0 is made by one step from a blank grid. */
export interface Snapshot<Grid> {
  grid: Grid;
  generation: number;
  /** Whether a scene's steps would lead to this same grid. */
  fits(scene: Scene): boolean;
}

/** A scene whose sketch has `step`. */
export type GridScene = Scene & Required<Pick<Scene, 'grid'>>;

export const hasGrid = (scene: Scene): scene is GridScene => scene.grid !== undefined;

export const generationOf = ({ state }: Scene): number => state.values.steps as number;

/** `from` replaces the GPU's own grid of the generation before. */
export const atGeneration = (scene: GridScene, steps: number, from?: Table): GridScene => ({
  ...scene,
  state: { ...scene.state, values: { ...scene.state.values, steps } },
  from,
});

const KEPT_SNAPSHOTS = 8;
/** 128 MB of floats. */
const KEPT_CELLS = 2 ** 23;

interface Kept<Grid> extends Snapshot<Grid> {
  cells: number;
  /** Someone asked for this generation; it is not just where a slice ended. */
  isWanted: boolean;
}

/** One side's recent grids. A generation is reached from the nearest earlier one, a slice of time at a go. */
export abstract class Generations<Grid, Shot extends Snapshot<Grid> = Snapshot<Grid>> {
  readonly #task: Progress['task'];
  readonly #onProgress: OnProgress;
  /** The longest unused first. */
  #kept: (Shot & Kept<Grid>)[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(task: Progress['task'], onProgress: OnProgress) {
    this.#task = task;
    this.#onProgress = onProgress;
  }

  /** Takes one or more steps towards the scene's generation, from a blank grid if `from` is missing. */
  protected abstract advance(scene: GridScene, from: Shot | undefined, signal?: AbortSignal): Promise<Shot>;

  /** Called for a grid that is no longer kept. */
  protected release(_: Grid): void {}

  /** The scene's grid after its `steps`. */
  reach(scene: GridScene, signal?: AbortSignal): Promise<Grid> {
    const target = generationOf(scene);
    return withProgress(this.#onProgress, { id: scene.twins.id, task: this.#task }, async (report) => {
      for (;;) {
        // One slice at a time, so that callers who want the same grid share the work.
        const slice = this.#queue.then(() => this.#closerTo(scene, target, signal));
        this.#queue = slice.catch(() => {});
        const { grid, generation } = await slice;
        if (generation === target) return grid;
        report(generation / target);
      }
    });
  }

  /** Lets go of every grid, that of a slice which is under way too. */
  async clear(): Promise<void> {
    await this.#queue;
    this.forget(() => true);
  }

  protected forget(isForgotten: (snapshot: Shot) => boolean): void {
    for (const { grid } of this.#kept.filter(isForgotten)) this.release(grid);
    this.#kept = this.#kept.filter((snapshot) => !isForgotten(snapshot));
  }

  async #closerTo(scene: GridScene, target: number, signal?: AbortSignal): Promise<Shot> {
    signal?.throwIfAborted();
    const nearest = this.#kept
      .filter((snapshot) => snapshot.generation <= target && snapshot.fits(scene))
      .sort((a, b) => b.generation - a.generation)
      .at(0);

    let reached = nearest;
    if (reached?.generation !== target) {
      const cells = scene.grid.width * scene.grid.height;
      reached = { ...(await this.advance(scene, nearest, signal)), cells, isWanted: false };
      this.forget((snapshot) => snapshot === nearest && !nearest.isWanted);
    }
    reached.isWanted ||= reached.generation === target;
    this.#kept = [...this.#kept.filter((snapshot) => snapshot !== reached), reached];

    const cells = () => this.#kept.reduce((sum, snapshot) => sum + snapshot.cells, 0);
    while (this.#kept.length > KEPT_SNAPSHOTS || cells() > KEPT_CELLS) {
      const [oldest] = this.#kept;
      this.forget((snapshot) => snapshot === oldest);
    }
    return reached;
  }
}
