// Signed distances in space: negative inside a solid, which lies round the origin. All take any point.
import { length } from './built-ins.ts';

/** The distance to a sphere, from -`radius` up. */
export function sphereDistance(x: number, y: number, z: number, radius: number): number {
  return length(x, y, z) - radius;
}

/** The distance to a cube that reaches `halfSide` each way. Its edges' radius is 0 up to `halfSide`. */
export function cubeDistance(x: number, y: number, z: number, halfSide: number, edge: number): number {
  const overX = Math.abs(x) - halfSide + edge;
  const overY = Math.abs(y) - halfSide + edge;
  const overZ = Math.abs(z) - halfSide + edge;
  const outside = length(Math.max(overX, 0), Math.max(overY, 0), Math.max(overZ, 0));
  return outside + Math.min(Math.max(overX, overY, overZ), 0) - edge;
}

/** The distance, from -`tube` up, to a ring round the y axis. `tube` is at most `radius`. */
export function torusDistance(x: number, y: number, z: number, radius: number, tube: number): number {
  return length(length(x, z) - radius, y) - tube;
}
