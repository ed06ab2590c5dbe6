// The places in and around a tile's pixels at which proofs look.
import type { Painter } from '../painter.ts';
import type { Region } from '../region.ts';

/** From a pixel's centre. */
export type Nudge = readonly [x: number, y: number];

/** What a proof about a canvas works on: one tile as it was drawn, and as `painter` computes it. */
export interface CanvasSearch {
  tile: Region;
  drawn: Float32Array;
  computed: Float32Array;
  painter: Painter;
  tolerance: number;
  signal?: AbortSignal;
}

// Turned by 0.3 radians, so that no nudge runs along a level, upright or diagonal edge.
export const ringOf = (radius: number): Nudge[] =>
  Array.from({ length: 8 }, (_, k) => {
    const angle = 0.3 + (k * Math.PI) / 4;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });

/** Up to eight: those that are in the tile. */
export function neighboursOf({ width, height }: Region, pixel: number): number[] {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  const neighbours: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++)
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++)
      if (row !== y || column !== x) neighbours.push(row * width + column);
  return neighbours;
}

/** The centres of a tile's pixels as x, y pairs, each moved by its share of a nudge. */
export function pointsOf(
  tile: Region,
  pixels: number[],
  nudge: Nudge,
  shareOf = (_: number) => 1,
): Float64Array {
  const points = new Float64Array(pixels.length * 2);
  pixels.forEach((pixel, i) => {
    points[2 * i] = tile.x + (pixel % tile.width) + 0.5 + nudge[0] * shareOf(i);
    points[2 * i + 1] = tile.y + Math.floor(pixel / tile.width) + 0.5 + nudge[1] * shareOf(i);
  });
  return points;
}
