// A loop over `pixels` decides each pixel at one point, and a value that lies on a threshold there may fall either
// way. Such a pixel is excused only if rounding alone gives the other side both colours.

import type { Painter } from '../painter.ts';
import { shifted } from '../painter.ts';
import { worthTrying } from './crowd.ts';
import type { CanvasPair } from './edges.ts';
import { type CanvasSearch, neighboursOf, pointsOf, ringOf } from './points.ts';
import { errorBetween } from './scan.ts';

/** Those of a tile's suspects that are proven ties. A side that cannot be rounded another way is nudged by a sliver. */
export async function provenTies(
  search: CanvasSearch,
  suspects: number[],
  rerounded: CanvasPair['rerounded'],
): Promise<number[]> {
  const { painter, drawn, computed } = search;
  const differing = new Set(suspects);
  const tipped = rerounded?.exactly ?? ringOf(1 / 512).map(([x, y]) => shifted(painter, { x, y }));
  const tiedAmong = (pixels: number[]) => {
    const movable = pixels.filter((pixel) => !isOnLoneLine(search, pixel, differing));
    return reached(search, movable, drawn, tipped);
  };
  const tied = await tiedAmong(await worthTrying(suspects, [drawn, computed], tiedAmong));
  return rerounded ? reached(search, tied, computed, [...rerounded.asGpu, ...tipped]) : tied;
}

/** A tie may move an edge by a pixel. It may not draw or rub out a line, whose colour the other picture lacks there. */
function isOnLoneLine(
  { tile, drawn, computed, tolerance }: CanvasSearch,
  pixel: number,
  differing: Set<number>,
): boolean {
  const neighbours = neighboursOf(tile, pixel);
  // Past the tile's border nothing is known.
  if (neighbours.length < 8 || neighbours.filter((other) => differing.has(other)).length < 2) return false;
  const isAmong = (own: Float32Array, other: Float32Array) =>
    [0, 1, 2, 3].every((channel) => {
      const [value, around] = [own[pixel * 4 + channel], neighbours.map((each) => other[each * 4 + channel])];
      return value >= Math.min(...around) - tolerance && value <= Math.max(...around) + tolerance;
    });
  return !isAmong(drawn, computed) || !isAmong(computed, drawn);
}

/** The pixels at which any of the painters gives the colour that is wanted. */
async function reached(
  { tile, tolerance, signal }: CanvasSearch,
  pixels: number[],
  wanted: Float32Array,
  painters: Painter[],
): Promise<number[]> {
  let open = pixels;
  for (const { sample } of painters) {
    if (open.length === 0 || !sample) break;
    const colours = await sample(pointsOf(tile, open, [0, 0]), signal);
    open = open.filter((pixel, at) => !(errorBetween(colours, at, wanted, pixel) <= tolerance));
  }
  const missed = new Set(open);
  return pixels.filter((pixel) => !missed.has(pixel));
}
