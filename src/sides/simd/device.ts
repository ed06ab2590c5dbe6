import { transfer } from 'comlink';
import { paste, type Region, valuesFor } from '../../core/region.ts';
import type { Table } from '../../core/sketch/define.ts';
import type { Entry } from '../../tools/debugger/watch.ts';
import { type HeldGrid, MissingGrid, type Run } from '../shader/device.ts';
import { MOST_PIXELS, pacedTiles } from './pace.ts';
import { type Call, type SimdPass, SimdWorkers } from './workers.ts';

export type { SimdPass };

/** Runs built programs on the worker pool, as a GPU device runs them on its driver. */
export class SimdDevice extends SimdWorkers {
  readonly #grids = new Map<number, Table>();
  readonly #spareTiles: Float32Array[] = [];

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
        const values = await call<Float32Array>(pixels, (api, task) => {
          const spare = this.#spareTiles.pop() ?? new Float32Array(MOST_PIXELS * 4);
          return api.paintShader(task, tile, transfer(spare, [spare.buffer]));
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
        await call<Float32Array>(part.length / 2, (api, task) => api.sampleShader(task, part)),
        start * 4,
      );
    });
    return values;
  }

  /** All that a probe records at one pixel. */
  async watch(pass: SimdPass, x: number, y: number, signal?: AbortSignal): Promise<Entry[]> {
    const { sites } = await this.build(pass);
    const call = await this.caller(pass, undefined, signal);
    return (await call<Entry[]>((api, task) => api.watchShader(task, sites, x, y))).result;
  }

  /** One worker takes all the turns: a grid is small, and handing it round would cost more than a step. */
  async run({ pass, turns, size, from, to, drop }: Run, signal?: AbortSignal): Promise<number> {
    for (const { held } of drop) this.#grids.delete(held);
    const uniforms = from
      ? { ...pass.uniforms, u_grid: 'held' in from ? this.tableOf(from) : from }
      : pass.uniforms;
    const call = await this.caller({ ...pass, uniforms }, undefined, signal);
    const { result, ms } = await call<Table>((api, task) => api.stepShader(task, turns, size));
    this.#grids.set(to.held, result);
    return ms;
  }

  tableOf({ held }: HeldGrid): Table {
    const table = this.#grids.get(held);
    if (!table) throw new MissingGrid('The grid is no longer kept.');
    return table;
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
    const caller = await this.caller(pass, region, signal);
    const threads = Math.min(pass.threads ?? this.pool.size, this.pool.size);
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
}
