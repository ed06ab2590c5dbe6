// Finds the cube round a point, for the noises that blend what its eight corners hold.
import { fract } from './built-ins.ts';
import { STRIDE_X, STRIDE_Y, STRIDE_Z, seedAt3d } from './hash.ts';
import { stepWrapped, wrap } from './wrap.ts';

/** `across`, `up` and `ahead` lead from one corner's seed to the next. `x, y, z` are in 0..1. */
export type Blend = (
  corner: number,
  across: number,
  up: number,
  ahead: number,
  x: number,
  y: number,
  z: number,
) => number;

export function inTiledCube(
  blend: Blend,
  x: number,
  y: number,
  z: number,
  periodX: number,
  periodY: number,
  periodZ: number,
  seed: number,
): number {
  const left = wrap(Math.floor(x), periodX);
  const bottom = wrap(Math.floor(y), periodY);
  const front = wrap(Math.floor(z), periodZ);
  const across = Math.imul(stepWrapped(left, periodX), STRIDE_X);
  const up = Math.imul(stepWrapped(bottom, periodY), STRIDE_Y);
  const ahead = Math.imul(stepWrapped(front, periodZ), STRIDE_Z);
  return blend(seedAt3d(left, bottom, front, seed), across, up, ahead, fract(x), fract(y), fract(z));
}
