import { mix } from './built-ins.ts';
import { type Blend, inTiledCube } from './cube.ts';
import { quintic } from './ease.ts';
import { STRIDE_X, STRIDE_Y, STRIDE_Z, seedAt3d } from './hash.ts';
import { randomSlope3d, SLOPE_UNIT } from './random-slope.ts';

/** Eases between the slopes of a cube's corners, a face at a time. Three axes reach 1.5 at the centre. */
const blendSlopes3d: Blend = (corner, across, up, ahead, x, y, z) => {
  const easeX = quintic(x);
  const easeY = quintic(y);
  const easeZ = quintic(z);
  let near = 0;
  let far = 0;
  for (let face = 0; face < 2; face++, z--, corner = (corner + ahead) | 0) {
    const above = (corner + up) | 0;
    const lower = mix(
      randomSlope3d(corner, x, y, z),
      randomSlope3d((corner + across) | 0, x - 1, y, z),
      easeX,
    );
    const upper = mix(
      randomSlope3d(above, x, y - 1, z),
      randomSlope3d((above + across) | 0, x - 1, y - 1, z),
      easeX,
    );
    near = far;
    far = mix(lower, upper, easeY);
  }
  return mix(near, far, easeZ) * (1 / 1.5 / SLOPE_UNIT);
};

/** Gradient noise in space. Takes any point, and gives -1..1. */
export function gradientNoise3d(x: number, y: number, z: number, seed: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  const front = Math.floor(z);
  return blendSlopes3d(
    seedAt3d(left, bottom, front, seed),
    STRIDE_X,
    STRIDE_Y,
    STRIDE_Z,
    x - left,
    y - bottom,
    z - front,
  );
}

/** Gradient noise in space that repeats. The periods are whole numbers of cells; 0 never repeats. */
export function tiledGradientNoise3d(
  x: number,
  y: number,
  z: number,
  periodX: number,
  periodY: number,
  periodZ: number,
  seed: number,
): number {
  return inTiledCube(blendSlopes3d, x, y, z, periodX, periodY, periodZ, seed);
}
