import { transfer } from 'comlink';
import { hasGrid } from '../../core/generations.ts';
import type { Painter, Scene } from '../../core/painter.ts';
import { partOf, paste, type Region, tilesOf, valuesFor } from '../../core/region.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import type { Pool, Thread } from '../workers/pool.ts';
import { pack } from '../workers/table-transfer.ts';
import { blame } from './blame.ts';
import type { CpuGrids } from './grids.ts';
import type { LoopTask } from './worker-api.ts';

/** Small enough that stale work ends soon, large enough that messages cost little beside it. */
const TILE_PIXELS = 16384;

const spareTiles: Float32Array[] = [];

/** The `cpu` backend: a sketch's TypeScript loop, in tiles on the pool. */
export class CpuPainter implements Painter {
  readonly #pool: Pool;
  readonly #grids: CpuGrids;
  readonly #scene: Scene;
  readonly #threads?: number;
  /** Set once the grid, if there is one, has been stepped. */
  #inputs?: Inputs;

  constructor(pool: Pool, grids: CpuGrids, scene: Scene, threads?: number) {
    this.#pool = pool;
    this.#grids = grids;
    this.#scene = scene;
    this.#threads = threads;
  }

  async paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    const values = valuesFor(region);
    await this.paintTiles(region, (tile, part) => paste(values, region.width, tile, part), signal);
    return values;
  }

  /** Hands over each tile of the region as it is done, top first. Its values are only good during the call. */
  paintTiles(
    region: Region,
    onTile: (tile: Region, values: Float32Array) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const width = Math.min(region.width, TILE_PIXELS);
    const tiles = tilesOf(region, width, Math.floor(TILE_PIXELS / width)).reverse();
    return this.#each(tiles, signal, async (tile, thread, stop) => {
      const spare = spareTiles.pop() ?? new Float32Array(TILE_PIXELS * 4);
      const values = await thread.api.paint(
        this.#jobFor(thread),
        partOf(region, tile),
        transfer(spare, [spare.buffer]),
      );
      stop.throwIfAborted();
      onTile(tile, values.subarray(0, tile.width * tile.height * 4));
      spareTiles.push(values);
    });
  }

  async sample(points: Float64Array, signal?: AbortSignal): Promise<Float32Array> {
    const values = new Float32Array(points.length * 2);
    const starts = Array.from(
      { length: Math.ceil(points.length / 2 / TILE_PIXELS) },
      (_, i) => i * TILE_PIXELS,
    );
    await this.#each(starts, signal, async (start, thread) => {
      const part = points.slice(start * 2, (start + TILE_PIXELS) * 2);
      values.set(await thread.api.sample(this.#jobFor(thread), transfer(part, [part.buffer])), start * 4);
    });
    return values;
  }

  /** Runs a task for each item. The first failure withdraws the rest. */
  async #each<T>(
    items: T[],
    signal: AbortSignal | undefined,
    work: (item: T, thread: Thread, stop: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const scene = this.#scene;
    if (hasGrid(scene)) this.#inputs ??= { ...scene.inputs, grid: await this.#grids.reach(scene, signal) };

    const failure = new AbortController();
    const stop = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
    const { module } = scene.twins;
    const options = { signal: stop, threads: this.#threads, urgent: items.length === 1, module };
    try {
      await Promise.all(items.map((item) => this.#pool.run((thread) => work(item, thread, stop), options)));
    } catch (error) {
      failure.abort();
      throw blame(error, scene.twins.id);
    }
  }

  #jobFor(thread: Thread): LoopTask | undefined {
    if (thread.task === this) return undefined;
    thread.task = this;
    const { twins, state, inputs, stageRange } = this.#scene;
    const packed = pack(this.#inputs ?? inputs, thread.tables);
    return { module: twins.module, inputs: packed, stage: state.stage, stageRange };
  }
}
