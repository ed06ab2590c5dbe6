// Simplex noise in space. The corners are the whole points and the centres of the cubes between them.
// They are hashed by their coordinates in halves, so this noise travels by `seedAt3d` of twice the way.
import { seedAt3d } from './hash.ts';
import { randomSlope3d, SLOPE_UNIT } from './random-slope.ts';
import { wrap } from './wrap.ts';

/** Brings the greatest possible sum of bumps just under 1. */
const SIMPLEX_SCALE_3D = 21.8 / SLOPE_UNIT;

// The ways to the four corners, for each outcome of three comparisons. The shader works them out each time.
const STEPS_X = new Float64Array(32);
const STEPS_Y = new Float64Array(32);
const STEPS_Z = new Float64Array(32);
const SEED_STEPS = new Int32Array(32);
for (let at = 0; at < 32; at++) {
  const [n, xy, yz, xz] = [at & 3, (at >> 2) & 1, (at >> 3) & 1, at >> 4];
  const [x, y, z] = [xy + xz, 1 - xy + yz, 2 - yz - xz].map((rank) => (rank < n ? n - 2 : n));
  [STEPS_X[at], STEPS_Y[at], STEPS_Z[at], SEED_STEPS[at]] = [x / 2, y / 2, z / 2, seedAt3d(x, y, z, 0)];
}

/** A corner's slope, faded to nothing at the far side of its tetrahedra. */
const simplexBump3d = (corner: number, x: number, y: number, z: number): number => {
  const room = 0.5 - x * x - y * y - z * z;
  if (room <= 0) return 0;
  return room * room * room * randomSlope3d(corner, x, y, z);
};

/** The bumps of a tetrahedron's four corners, added. Takes any point, and gives -1..1. */
export function simplexNoise3d(x: number, y: number, z: number, seed: number): number {
  // Leaning the grid makes cubes of it, each cut into six tetrahedra.
  const i = Math.floor(y + z);
  const j = Math.floor(x + z);
  const k = Math.floor(x + y);
  const column = j + k - i;
  const row = i + k - j;
  const layer = i + j - k;
  const corner = seedAt3d(column, row, layer, seed);
  x -= 0.5 * column;
  y -= 0.5 * row;
  z -= 0.5 * layer;

  // The order of the three coordinates says which.
  const first = 4 * (+(x > y) | (+(y > z) << 1) | (+(x > z) << 2));
  let sum = 0;
  for (let n = first; n < first + 4; n++) {
    sum += simplexBump3d((corner + SEED_STEPS[n]) | 0, x - STEPS_X[n], y - STEPS_Y[n], z - STEPS_Z[n]);
  }
  return sum * SIMPLEX_SCALE_3D;
}

/** Simplex noise in space that repeats. The periods are whole numbers; 0 never repeats. */
export function tiledSimplexNoise3d(
  x: number,
  y: number,
  z: number,
  periodX: number,
  periodY: number,
  periodZ: number,
  seed: number,
): number {
  // No bump reaches further than the eight nearest whole points and the eight nearest centres.
  let sum = 0;
  for (let i = 0; i < 16; i++) {
    const centre = i >> 3;
    const column = 2 * (Math.floor(x - 0.5 * centre) + (i & 1)) + centre;
    const row = 2 * (Math.floor(y - 0.5 * centre) + ((i >> 1) & 1)) + centre;
    const layer = 2 * (Math.floor(z - 0.5 * centre) + ((i >> 2) & 1)) + centre;
    const corner = seedAt3d(
      wrap(column, 2 * periodX),
      wrap(row, 2 * periodY),
      wrap(layer, 2 * periodZ),
      seed,
    );
    sum += simplexBump3d(corner, x - 0.5 * column, y - 0.5 * row, z - 0.5 * layer);
  }
  return sum * SIMPLEX_SCALE_3D;
}
