import { mix } from './built-ins.ts';
import { type Blend, inTiledCube } from './cube.ts';
import { cubic } from './ease.ts';
import { STRIDE_X, STRIDE_Y, STRIDE_Z, seedAt3d } from './hash.ts';
import { blendEdge, VALUE_UNIT } from './value-noise.ts';

/** Eases between the values of a cube's corners, a face at a time. */
const blendValues3d: Blend = (corner, across, up, ahead, x, y, z) => {
  const easeX = cubic(x);
  const easeY = cubic(y);
  let near = 0;
  let far = 0;
  for (let face = 0; face < 2; face++, corner = (corner + ahead) | 0) {
    near = far;
    far = mix(blendEdge(corner, across, easeX), blendEdge((corner + up) | 0, across, easeX), easeY);
  }
  return mix(near, far, cubic(z)) / VALUE_UNIT;
};

/** Value noise in space. Takes any point, and gives 0..1. */
export function valueNoise3d(x: number, y: number, z: number, seed: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  const front = Math.floor(z);
  return blendValues3d(
    seedAt3d(left, bottom, front, seed),
    STRIDE_X,
    STRIDE_Y,
    STRIDE_Z,
    x - left,
    y - bottom,
    z - front,
  );
}

/** Value noise in space that repeats. The periods are whole numbers of cells; 0 never repeats. */
export function tiledValueNoise3d(
  x: number,
  y: number,
  z: number,
  periodX: number,
  periodY: number,
  periodZ: number,
  seed: number,
): number {
  return inTiledCube(blendValues3d, x, y, z, periodX, periodY, periodZ, seed);
}
