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

/** The centres of a tile's pixels as x, y pairs, each moved by a nudge or by its share of one. They are written into `room`. */
export function pointsOf(
  { x, y, width }: Region,
  pixels: number[],
  [right, up]: Nudge,
  shares?: Float64Array,
  room: Float64Array = new Float64Array(pixels.length * 2),
): Float64Array {
  for (let i = 0; i < pixels.length; i++) {
    const row = (pixels[i] / width) | 0;
    const share = shares ? shares[i] : 1;
    room[2 * i] = x + (pixels[i] - row * width) + 0.5 + right * share;
    room[2 * i + 1] = y + row + 0.5 + up * share;
  }
  return room.subarray(0, pixels.length * 2);
}
