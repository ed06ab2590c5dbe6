import { hash } from './hash.ts';

/** What a random slope is divided by, to tilt by -1..1 along each axis. Noises divide once, after adding. */
export const SLOPE_UNIT = 32768;

/** The height at `x, y` of a random slope through a corner, in `SLOPE_UNIT`s. Half of the hash tilts each axis. */
export const randomSlope = (corner: number, x: number, y: number): number => {
  const bits = hash(corner);
  return (bits >> 16) * x + ((bits << 16) >> 16) * y;
};

/** The same in space, where each axis is led by its own byte of the hash. */
export const randomSlope3d = (corner: number, x: number, y: number, z: number): number => {
  const bits = hash(corner);
  return (bits >> 16) * x + ((bits << 8) >> 16) * y + ((bits << 16) >> 16) * z;
};
