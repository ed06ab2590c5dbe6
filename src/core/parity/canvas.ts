// A canvas cannot be asked for points between its pixels, so its pixels are excused by looking into the other side.
// See docs/reference/verdicts.md.
import type { CanvasPair, PaintedTile, Painters } from './edges.ts';
import { provenOutlines } from './outlines.ts';
import { errorBetween } from './scan.ts';
import { provenTies } from './ties.ts';

export async function excusedOnCanvas(
  sides: Painters,
  { role, hasOutlines, rerounded }: CanvasPair,
  painted: PaintedTile,
  suspects: number[],
  tolerance: number,
  signal?: AbortSignal,
): Promise<{ outlines: number[]; edges: number[] }> {
  const other = role === 'reference' ? 'candidate' : 'reference';
  const [drawn, computed] = [painted[role], painted[other]];
  const search = { tile: painted.tile, drawn, computed, painter: sides[other], tolerance, signal };
  const finite = suspects.filter((pixel) => Number.isFinite(errorBetween(drawn, pixel, computed, pixel)));
  const outlines =
    finite.length > 0 && (await hasOutlines(signal)) ? await provenOutlines(search, finite) : [];
  const excused = new Set(outlines);
  const left = finite.filter((pixel) => !excused.has(pixel));
  return { outlines, edges: await provenTies(search, left, rerounded) };
}
