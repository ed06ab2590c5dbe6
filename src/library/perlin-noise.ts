// Ken Perlin's improved noise ("Improving Noise", 2002), with his permutation. It has no seed, and repeats every 256.
import { fract, mix } from './built-ins.ts';
import { quintic } from './ease.ts';

const PERMUTATION = new Uint8Array([
  151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142, 8, 99, 37,
  240, 21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117, 35, 11, 32, 57,
  177, 33, 88, 237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71, 134, 139, 48, 27, 166, 77,
  146, 158, 231, 83, 111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41, 55, 46, 245, 40, 244, 102, 143, 54,
  65, 25, 63, 161, 1, 216, 80, 73, 209, 76, 132, 187, 208, 89, 18, 169, 200, 196, 135, 130, 116, 188, 159, 86,
  164, 100, 109, 198, 173, 186, 3, 64, 52, 217, 226, 250, 124, 123, 5, 202, 38, 147, 118, 126, 255, 82, 85,
  212, 207, 206, 59, 227, 47, 16, 58, 17, 182, 189, 28, 42, 223, 183, 170, 213, 119, 248, 152, 2, 44, 154,
  163, 70, 221, 153, 101, 155, 167, 43, 172, 9, 129, 22, 39, 253, 19, 98, 108, 110, 79, 113, 224, 232, 178,
  185, 112, 104, 218, 246, 97, 228, 251, 34, 242, 193, 238, 210, 144, 12, 191, 179, 162, 241, 81, 51, 145,
  235, 249, 14, 239, 107, 49, 192, 214, 31, 181, 199, 106, 157, 184, 84, 204, 176, 115, 121, 50, 45, 127, 4,
  150, 254, 138, 236, 205, 93, 222, 114, 67, 29, 24, 72, 243, 141, 128, 195, 78, 66, 215, 61, 156, 180,
]);

const permute = (n: number): number => PERMUTATION[n & 255];

// Four bits pick one of the twelve directions to a cube's edges; four of them come twice.
const TILT_X = Float64Array.of(1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0, 1, 0, -1, 0);
const TILT_Y = Float64Array.of(1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 1, -1);
const TILT_Z = Float64Array.of(0, 0, 0, 0, 1, 1, -1, -1, 1, 1, -1, -1, 0, 1, 0, -1);

/** The height at `x, y, z` of the slope that the permutation picks for `key`. */
const edgeSlope = (key: number, x: number, y: number, z: number): number => {
  const bits = permute(key) & 15;
  return TILT_X[bits] * x + TILT_Y[bits] * y + TILT_Z[bits] * z;
};

/** The height of a corner's slope, at `x, y, z` from that corner. */
export function perlinSlope(
  column: number,
  row: number,
  layer: number,
  x: number,
  y: number,
  z: number,
): number {
  return edgeSlope(permute(permute(column) + row) + layer, x, y, z);
}

/** The noise at a cell plus a point. Keeping the two apart keeps the point small, and so precise. */
export function perlinNoiseFrom(
  column: number,
  row: number,
  layer: number,
  x: number,
  y: number,
  z: number,
): number {
  const left = (column + Math.floor(x)) | 0;
  const bottom = (row + Math.floor(y)) | 0;
  const front = (layer + Math.floor(z)) | 0;
  x = fract(x);
  y = fract(y);
  z = fract(z);
  const easeX = quintic(x);
  const easeY = quintic(y);
  const west = permute(left) + bottom;
  const east = permute(left + 1) + bottom;
  let near = 0;
  let far = 0;
  for (let face = 0; face < 2; face++) {
    const at = front + face;
    const dz = z - face;
    const lower = mix(
      edgeSlope(permute(west) + at, x, y, dz),
      edgeSlope(permute(east) + at, x - 1, y, dz),
      easeX,
    );
    const upper = mix(
      edgeSlope(permute(west + 1) + at, x, y - 1, dz),
      edgeSlope(permute(east + 1) + at, x - 1, y - 1, dz),
      easeX,
    );
    near = far;
    far = mix(lower, upper, easeY);
  }
  return mix(near, far, quintic(z));
}

/** Improved noise. Takes any point, is 0 at whole ones, and stays within -1.04..1.04. */
export const perlinNoise = (x: number, y: number, z: number): number => perlinNoiseFrom(0, 0, 0, x, y, z);
