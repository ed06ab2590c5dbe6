import { length, radians } from './built-ins.ts';

/** For `prepare`: the unit vector at `angle` degrees anticlockwise from the right, and `height` degrees out of the picture. */
export function lightFrom(angle: number, height: number): [x: number, y: number, z: number] {
  const flat = Math.cos(radians(height));
  return [flat * Math.cos(radians(angle)), flat * Math.sin(radians(angle)), Math.sin(radians(height))];
}

/** How squarely a surface with these slopes faces a unit vector: the cosine, in -1..1. Takes any slopes. */
export function hillshade(slopeX: number, slopeY: number, towards: readonly number[]): number {
  return (towards[2] - slopeX * towards[0] - slopeY * towards[1]) / length(slopeX, slopeY, 1);
}
