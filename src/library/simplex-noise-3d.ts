// Simplex noise in space. The corners are the whole points and the centres of the cubes between them.
// They are hashed by their coordinates in halves, so this noise travels by `seedAt3d` of twice the way.
import { seedAt3d } from './hash.ts';
import { randomSlope3d, SLOPE_UNIT } from './random-slope.ts';
import { wrap } from './wrap.ts';

// Short names make short bytecode, of which the JavaScript compiler inlines only so much.
const { abs, floor, imul } = Math;

/** Brings the greatest possible sum of bumps just under 1. The bumps come 2^3 times too high. */
const SIMPLEX_SCALE_3D = 21.8 / 8 / SLOPE_UNIT;

// What the seed gains along the three axes of the leaning grid.
const ACROSS = seedAt3d(-1, 1, 1, 0);
const UP = seedAt3d(1, -1, 1, 0);
const AHEAD = seedAt3d(1, 1, -1, 0);

// The ways to the four corners, for each outcome of three comparisons. The shader works them out each time.
const WAYS = new Float64Array(3 * 32);
const SEED_WAYS = new Int32Array(32);
for (let at = 0; at < 32; at++) {
  const [n, xy, yz, xz] = [at & 3, (at >> 2) & 1, (at >> 3) & 1, at >> 4];
  const [x, y, z] = [xy + xz, 1 - xy + yz, 2 - yz - xz].map((rank) => (rank < n ? n - 2 : n));
  WAYS.set([x / 2, y / 2, z / 2], 3 * at);
  SEED_WAYS[at] = seedAt3d(x, y, z, 0);
}

/** A corner's slope, faded to nothing at the far side of its tetrahedra. */
const simplexBump3d = (corner: number, x: number, y: number, z: number): number => {
  let room = 0.5 - x * x - y * y - z * z;
  // Twice `max(room, 0)`, without a branch that the processor would guess wrong.
  room += abs(room);
  return room * room * room * randomSlope3d(corner, x, y, z);
};

/** The bumps of a tetrahedron's four corners, added. Takes any point, and gives -1..1. */
export function simplexNoise3d(x: number, y: number, z: number, seed: number): number {
  // Leaning the grid makes cubes of it, each cut into six tetrahedra.
  const i = floor(y + z);
  const j = floor(x + z);
  const k = floor(x + y);
  const corner = (imul(i, ACROSS) + imul(j, UP) + imul(k, AHEAD) + seed) | 0;
  const lean = 0.5 * (i + j + k);
  x += i - lean;
  y += j - lean;
  z += k - lean;

  // The order of the three coordinates says which.
  let at = (+(x > y) << 2) | (+(y > z) << 3) | (+(x > z) << 4);
  let sum = 0;
  do {
    const way = 3 * at;
    sum += simplexBump3d((corner + SEED_WAYS[at]) | 0, x - WAYS[way], y - WAYS[way + 1], z - WAYS[way + 2]);
  } while (++at & 3);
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
    const column = 2 * (floor(x - 0.5 * centre) + (i & 1)) + centre;
    const row = 2 * (floor(y - 0.5 * centre) + ((i >> 1) & 1)) + centre;
    const layer = 2 * (floor(z - 0.5 * centre) + ((i >> 2) & 1)) + centre;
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
