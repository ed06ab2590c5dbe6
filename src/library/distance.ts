// Signed distances in the plane: negative inside a shape, which lies round the origin. All take any point.
import { clamp, length } from './built-ins.ts';

/** The distance to a circle, from -`radius` up. */
export function circleDistance(x: number, y: number, radius: number): number {
  return length(x, y) - radius;
}

/** The distance to a box that reaches `halfX` and `halfY` each way. Its corners' radius is 0 up to the smaller of them. */
export function boxDistance(x: number, y: number, halfX: number, halfY: number, corner: number): number {
  const overX = Math.abs(x) - halfX + corner;
  const overY = Math.abs(y) - halfY + corner;
  return length(Math.max(overX, 0), Math.max(overY, 0)) + Math.min(Math.max(overX, overY), 0) - corner;
}

/** The distance, from 0 up, to the segment from the origin to `endX, endY`, which may be the origin too. */
export function segmentDistance(x: number, y: number, endX: number, endY: number): number {
  const along = clamp((x * endX + y * endY) / Math.max(endX * endX + endY * endY, 1e-20), 0, 1);
  return length(x - endX * along, y - endY * along);
}

/**
 * The smaller of two distances, rounded off where they are within `reach` (from 0 up) of each other, so that
 * shapes melt together. At most `reach` / 4 below the smaller. The formula is Inigo Quilez's.
 */
export function smoothMin(a: number, b: number, reach: number): number {
  const overlap = Math.max(reach - Math.abs(a - b), 0);
  return Math.min(a, b) - (overlap * overlap) / (4 * Math.max(reach, 1e-20));
}
