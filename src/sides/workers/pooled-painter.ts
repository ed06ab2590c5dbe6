import { transfer } from 'comlink';
import type { OnTile, Painter } from '../../core/painter.ts';
import { paste, type Region, valuesFor } from '../../core/region.ts';
import { MOST_PIXELS, type Pace, pacedTiles } from './pace.ts';
import type { RunOptions } from './pool.ts';

/** What a task gave, and how long its worker spent on it. */
export interface Timed<T> {
  result: T;
  ms: number;
}

/** How a side has one worker do one piece of a picture. */
export interface PooledWork {
  pace: Pace;
  threads: number;
  /** `out` travels back and forth, since fresh memory costs more than a light sketch does. It is taken when the task starts. */
  paint(tile: Region, out: () => Float32Array, options: RunOptions): Promise<Timed<Float32Array>>;
  /** The points travel in such a buffer too. A colour takes as much room as its point, and comes back in its place. */
  sample(points: (isRemote?: boolean) => Float64Array, options: RunOptions): Promise<Timed<Float32Array>>;
}

/** An inspector's pixel should not wait behind a whole picture. */
const FEW_PIXELS = 1024;

let regionsInHand = 0;
const spareTiles: Float32Array[] = [];

function takeSpare(): Float32Array {
  const spare = spareTiles.pop() ?? new Float32Array(MOST_PIXELS * 4);
  return transfer(spare, [spare.buffer]);
}

/** A remote thread is lent none, and answers in a smaller buffer of its own. */
function keepSpare({ buffer }: Float32Array): void {
  if (buffer.byteLength === MOST_PIXELS * 16) spareTiles.push(new Float32Array(buffer));
}

function inSpare(points: Float64Array): Float64Array {
  const copy = new Float64Array(takeSpare().buffer, 0, points.length);
  copy.set(points);
  return transfer(copy, [copy.buffer]);
}

/** Shares painting out among a pool's workers. `start` is called for each region, or list of points. */
export function pooledPainter(
  start: (region?: Region, signal?: AbortSignal) => Promise<PooledWork>,
): Required<Painter> {
  const paintTiles = async (region: Region, onTile: OnTile, signal?: AbortSignal) => {
    const work = await start(region, signal);
    // Tasks need not shrink towards the end while the threads have another region to go on with.
    const tiles = pacedTiles(region, (left) => work.pace.next(left, regionsInHand > 1 ? 1 : work.threads));
    regionsInHand++;
    await share(work, tiles, region.width * region.height, signal, async (tile, options) => {
      const { result, ms } = await work.paint(tile, takeSpare, options);
      const pixels = tile.width * tile.height;
      options.signal?.throwIfAborted();
      work.pace.note(pixels, ms);
      onTile(tile, result.subarray(0, pixels * 4));
      keepSpare(result);
    }).finally(() => regionsInHand--);
  };

  return {
    paintTiles,
    async paint(region, signal) {
      const values = valuesFor(region);
      await paintTiles(region, (tile, part) => paste(values, region.width, tile, part), signal);
      return values;
    },
    async sample(points, signal) {
      const work = await start(undefined, signal);
      const count = points.length / 2;
      const values = new Float32Array(count * 4);
      function* spans() {
        for (let from = 0, to = 0; to < count; from = to) {
          to = Math.min(from + work.pace.next(count - from, work.threads), count);
          yield [from, to];
        }
      }
      await share(work, spans(), count, signal, async ([from, to], options) => {
        const some = points.subarray(from * 2, to * 2);
        const { result, ms } = await work.sample(
          (isRemote) => (isRemote ? some.slice() : inSpare(some)),
          options,
        );
        work.pace.note(to - from, ms);
        values.set(result.subarray(0, (to - from) * 4), from * 4);
        keepSpare(result);
      });
      return values;
    },
  };
}

/** Keeps the threads busy with pieces, each cut when it is needed. The first failure withdraws the rest. */
async function share<Piece>(
  { threads }: PooledWork,
  pieces: Iterable<Piece>,
  pixels: number,
  signal: AbortSignal | undefined,
  run: (piece: Piece, options: RunOptions) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  const drain = async () => {
    for (const piece of pieces) await run(piece, { signal: stop, threads, urgent: pixels <= FEW_PIXELS });
  };
  try {
    await Promise.all(Array.from({ length: threads * 2 }, drain));
  } catch (error) {
    failure.abort();
    throw error;
  }
}
