import { mix } from './built-ins.ts';
import { type Blend, inTiledCube } from './cube.ts';
import { quintic } from './ease.ts';
import { STRIDE_X, STRIDE_Y, STRIDE_Z, seedAt3d } from './hash.ts';
import { randomSlope3d, SLOPE_UNIT } from './random-slope.ts';

/**
 * Eases between the slopes of a cube's corners. Three axes reach 1.5 at the centre.
 * It goes an edge at a time, which is short enough for the JavaScript compiler to inline whole.
 */
const blendSlopes3d: Blend = (corner, across, up, ahead, x, y, z) => {
  const easeX = quintic(x);
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let edge = 0; edge < 4; edge++) {
    const row = edge & 1;
    const layer = edge >> 1;
    const start = (corner + (up & -row) + (ahead & -layer)) | 0;
    const dy = y - row;
    const dz = z - layer;
    a = b;
    b = c;
    c = d;
    d = mix(randomSlope3d(start, x, dy, dz), randomSlope3d((start + across) | 0, x - 1, dy, dz), easeX);
  }
  const easeY = quintic(y);
  return mix(mix(a, b, easeY), mix(c, d, easeY), quintic(z)) * (1 / 1.5 / SLOPE_UNIT);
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
