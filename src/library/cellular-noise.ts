// Steven Worley's cellular noise: each cell holds one random point. Distances stop at 1, within which
// the neighbouring cells hold every point that there is, so the result is exact and has no seams.
import { hash, STRIDE_X, seedAt, seedAt3d } from './hash.ts';
import { wrap } from './wrap.ts';

/** `Math.min`, without a branch that the processor would guess wrong. */
const lesser = (a: number, b: number): number => 0.5 * (a + b - Math.abs(a - b));

const NEIGHBOURS = Int8Array.of(0, -1, 1);

/** The squared gap from `x` in 0..1 to the cell at an offset of -1, 0 or 1. */
const gapSquared = (x: number, offset: number): number => {
  const gap = offset > 0 ? 1 - x : x * offset;
  return gap * gap;
};

/** Cellular noise that repeats. The periods are whole numbers of cells; 0 never repeats. */
export function tiledCellularNoise(
  x: number,
  y: number,
  periodX: number,
  periodY: number,
  seed: number,
): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  x -= left;
  y -= bottom;
  let nearest = 1;
  for (let row = -1; row <= 1; row++) {
    const rowSeed = seedAt(0, wrap(bottom + row, periodY), seed);
    for (let column = -1; column <= 1; column++) {
      const bits = hash((rowSeed + Math.imul(wrap(left + column, periodX), STRIDE_X)) | 0);
      const dx = column + (bits >>> 16) / 65536 - x;
      const dy = row + (bits & 65535) / 65536 - y;
      nearest = lesser(nearest, dx * dx + dy * dy);
    }
  }
  return Math.sqrt(nearest);
}

/** Cellular noise: the distance to the nearest random point. Takes any point, and gives 0..1. */
export const cellularNoise = (x: number, y: number, seed: number): number =>
  tiledCellularNoise(x, y, 0, 0, seed);

/** Cellular noise in space that repeats. The periods are whole numbers of cells; 0 never repeats. */
export function tiledCellularNoise3d(
  x: number,
  y: number,
  z: number,
  periodX: number,
  periodY: number,
  periodZ: number,
  seed: number,
): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  const front = Math.floor(z);
  x -= left;
  y -= bottom;
  z -= front;
  let nearest = 1;
  // The loop, unlike the shader, starts in its own row and passes over rows that are too far away to matter.
  for (let k = 0; k < 3; k++) {
    const layer = NEIGHBOURS[k];
    const gap = gapSquared(z, layer);
    if (gap >= nearest) continue;
    const layerSeed = seedAt3d(0, 0, wrap(front + layer, periodZ), seed);
    for (let j = 0; j < 3; j++) {
      const row = NEIGHBOURS[j];
      if (gap + gapSquared(y, row) >= nearest) continue;
      const rowSeed = seedAt(0, wrap(bottom + row, periodY), layerSeed);
      for (let column = -1; column <= 1; column++) {
        const bits = hash((rowSeed + Math.imul(wrap(left + column, periodX), STRIDE_X)) | 0);
        const dx = column + (bits >>> 22) / 1024 - x;
        const dy = row + ((bits >>> 12) & 1023) / 1024 - y;
        const dz = layer + ((bits >>> 2) & 1023) / 1024 - z;
        nearest = lesser(nearest, dx * dx + dy * dy + dz * dz);
      }
    }
  }
  return Math.sqrt(nearest);
}

/** Cellular noise in space. Takes any point, and gives 0..1. */
export const cellularNoise3d = (x: number, y: number, z: number, seed: number): number =>
  tiledCellularNoise3d(x, y, z, 0, 0, 0, seed);
