import { ahead, staggered } from '../../common/pipeline.ts';
import { Untrusted } from '../../common/problem.ts';
import { REGIONS_AT_ONCE } from '../painter.ts';
import { boxAround, partOf, type Region, tilesOf, union } from '../region.ts';
import { recycle } from '../spare-values.ts';
import type { Size } from '../state/state.ts';
import { excusedOnCanvas } from './canvas.ts';
import { type PaintedTile, type Painters, provenEdges } from './edges.ts';
import { Mismatches } from './mismatches.ts';
import { errorBetween, errorOf, type Scan, scan } from './scan.ts';
import { type Comparison, DEFAULT_TOLERANCE, judge, type Tally } from './verdict.ts';

/** A tile and its pixels over tolerance, as indices into it. */
export interface ComparedTile extends PaintedTile {
  edges: number[];
  outlines: number[];
  mismatches: number[];
}

export interface ScannedTile extends PaintedTile {
  found: Scan;
}

export interface CompareOptions {
  tolerance?: number;
  signal?: AbortSignal;
  /** Makes the first pass over a tile, if not in this thread. It may take the values away, and gives them back. */
  scanTile?(painted: PaintedTile, tolerance: number, signal: AbortSignal): Promise<ScannedTile>;
  /** For progress, and for drawing the differences. Tiles come in order, and their values are only good during the call. */
  onTile?(tile: ComparedTile): void;
}

/** Bounds the memory at any size, and the time that a page spends on one step. */
export const TILE = 512;
/** Those that are being painted, and as many that are being scanned and proven. */
const TILES_IN_HAND = 2 * REGIONS_AT_ONCE;

const scanHere = async (painted: PaintedTile, tolerance: number): Promise<ScannedTile> => ({
  ...painted,
  found: scan(painted.reference, painted.candidate, tolerance),
});

/** Paints both sides and compares every channel of every pixel, tile by tile. */
export async function compare(
  sides: Painters,
  size: Size,
  { tolerance = DEFAULT_TOLERANCE, signal, scanTile = scanHere, onTile }: CompareOptions = {},
): Promise<Comparison> {
  const inTurn = staggered(REGIONS_AT_ONCE);
  const compareTile = async (tile: Region, stop: AbortSignal) => {
    const { found, ...painted } = await scanTile(
      await inTurn(() => paintBoth(sides, tile, stop)),
      tolerance,
      stop,
    );
    return { found, compared: await sortSuspects(sides, painted, found.suspects, tolerance, stop) };
  };

  const counter = new Counter(size, tolerance);
  try {
    // In order, so that the figures do not hang on which tile ends first.
    for await (const { found, compared } of ahead(
      tilesOf(size, TILE, TILE),
      TILES_IN_HAND,
      compareTile,
      signal,
    )) {
      signal?.throwIfAborted();
      counter.add(compared, found);
      onTile?.(compared);
      if (!counter.keeps(compared.tile)) [compared.reference, compared.candidate].forEach(recycle);
    }
  } catch (error) {
    if (!(error instanceof Untrusted)) throw error;
    return untrusted(error, size, tolerance);
  }
  return judge(counter.tally(), tolerance);
}

/** Tries to prove that each of some pixels over tolerance is an edge or an outline. The rest are mismatches. */
export async function sortSuspects(
  sides: Painters,
  painted: PaintedTile,
  suspects: number[],
  tolerance: number,
  signal?: AbortSignal,
): Promise<ComparedTile> {
  const { edges, outlines } = sides.canvas
    ? await excusedOnCanvas(sides, sides.canvas, painted, suspects, tolerance, signal)
    : { edges: [...(await provenEdges(sides, painted, suspects, tolerance, signal))], outlines: [] };
  signal?.throwIfAborted();
  const proven = new Set([...edges, ...outlines]);
  return { ...painted, edges, outlines, mismatches: suspects.filter((pixel) => !proven.has(pixel)) };
}

export function untrusted(error: Untrusted, size: Size, tolerance: number): Comparison {
  return {
    verdict: 'inconclusive',
    tolerance,
    ...new Counter(size, tolerance).tally(),
    doubt: error.message,
  };
}

export async function paintBoth(sides: Painters, tile: Region, signal?: AbortSignal): Promise<PaintedTile> {
  const [reference, candidate] = await Promise.all([
    sides.reference.paint(tile, signal),
    sides.candidate.paint(tile, signal),
  ]);
  return { tile, reference, candidate };
}

/** Adds tiles up. */
class Counter {
  readonly #tally: Tally;
  readonly #size: Size;
  readonly #tolerance: number;
  #errorSum = 0;

  constructor(size: Size, tolerance: number) {
    const pixels = size.width * size.height;
    this.#size = size;
    this.#tolerance = tolerance;
    this.#tally = { pixels, mismatches: 0, edges: 0, outlines: 0, nonFinite: 0, maxError: 0, meanError: 0 };
  }

  add(
    { tile, reference, candidate, edges, outlines, mismatches }: ComparedTile,
    { maxPixel, errorSum }: Scan,
  ): void {
    const tally = this.#tally;
    tally.edges += edges.length;
    tally.outlines += outlines.length;
    tally.mismatches += mismatches.length;
    this.#errorSum += errorSum;
    if (mismatches.length > 0) {
      const box = partOf(tile, boxAround(mismatches, tile.width));
      tally.box = union(tally.box ?? box, box);
      tally.where ??= new Mismatches(this.#size);
      tally.where.add({ tile, reference, candidate }, mismatches, this.#tolerance);
    }

    let worst = -1;
    const weigh = (pixel: number): boolean => {
      const error = errorBetween(reference, pixel, candidate, pixel);
      const counts = Number.isFinite(error);
      if (tally.nonFinite === 0 && !(error <= tally.maxError)) worst = pixel;
      if (counts) tally.maxError = Math.max(tally.maxError, error);
      else tally.nonFinite++;
      return counts;
    };
    if (maxPixel >= 0) weigh(maxPixel);
    for (const pixel of mismatches) {
      if (weigh(pixel))
        for (let i = pixel * 4; i < pixel * 4 + 4; i++) this.#errorSum += errorOf(reference[i], candidate[i]);
    }

    if (worst < 0) return;
    if (tally.where) tally.where.worstTile = { tile, reference, candidate };
    const colourIn = (values: Float32Array) => [...values.subarray(worst * 4, worst * 4 + 4)];
    const [x, y] = [tile.x + (worst % tile.width), tile.y + Math.floor(worst / tile.width)];
    tally.worst = { x, y, reference: colourIn(reference), candidate: colourIn(candidate) };
  }

  keeps(tile: Region): boolean {
    return this.#tally.where?.worstTile?.tile === tile;
  }

  tally(): Tally {
    const { pixels, edges, outlines, nonFinite } = this.#tally;
    return {
      ...this.#tally,
      meanError: this.#errorSum / (4 * Math.max(pixels - edges - outlines - nonFinite, 1)),
    };
  }
}
