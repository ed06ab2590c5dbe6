// Steven Worley's cellular noise: each cell holds one random point. Distances stop at 1, within which
// the neighbouring cells hold every point that there is, so the result is exact and has no seams.
import { hash, seedAt, seedAt3d } from './hash.ts';
import { wrap } from './wrap.ts';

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
  // The loop, unlike the shader, starts in its own row and passes over rows that are too far away to matter.
  for (let j = 0; j < 3; j++) {
    const row = NEIGHBOURS[j];
    if (gapSquared(y, row) >= nearest) continue;
    for (let column = -1; column <= 1; column++) {
      const bits = hash(seedAt(wrap(left + column, periodX), wrap(bottom + row, periodY), seed));
      const dx = column + (bits >>> 16) / 65536 - x;
      const dy = row + (bits & 65535) / 65536 - y;
      nearest = Math.min(nearest, dx * dx + dy * dy);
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
  for (let k = 0; k < 3; k++) {
    const layer = NEIGHBOURS[k];
    const gap = gapSquared(z, layer);
    if (gap >= nearest) continue;
    const layerSeed = seedAt3d(0, 0, wrap(front + layer, periodZ), seed);
    for (let j = 0; j < 3; j++) {
      const row = NEIGHBOURS[j];
      if (gap + gapSquared(y, row) >= nearest) continue;
      for (let column = -1; column <= 1; column++) {
        const bits = hash(seedAt(wrap(left + column, periodX), wrap(bottom + row, periodY), layerSeed));
        const dx = column + (bits >>> 22) / 1024 - x;
        const dy = row + ((bits >>> 12) & 1023) / 1024 - y;
        const dz = layer + ((bits >>> 2) & 1023) / 1024 - z;
        nearest = Math.min(nearest, dx * dx + dy * dy + dz * dz);
      }
    }
  }
  return Math.sqrt(nearest);
}

/** Cellular noise in space. Takes any point, and gives 0..1. */
export const cellularNoise3d = (x: number, y: number, z: number, seed: number): number =>
  tiledCellularNoise3d(x, y, z, 0, 0, 0, seed);
