// Ken Perlin's improved noise ("Improving Noise", 2002), with his permutation. It has no seed, and repeats every 256.
#include "ease.glsl"

// Four entries a word, the first in the top byte: software GPUs pay for the length of an array at each look-up.
const uint PERMUTATION[64] = uint[](
  0x97a0895bu, 0x5a0f830du, 0xc95f6035u, 0xc2e907e1u, 0x8c24671eu, 0x458e0863u, 0x25f0150au, 0x17be0694u,
  0xf778ea4bu, 0x001ac53eu, 0x5efcdbcbu, 0x75230b20u, 0x39b12158u, 0xed953857u, 0xae147d88u, 0xaba844afu,
  0x4aa54786u, 0x8b301ba6u, 0x4d929ee7u, 0x536fe57au, 0x3cd385e6u, 0xdc695c29u, 0x372ef528u, 0xf4668f36u,
  0x41193fa1u, 0x01d85049u, 0xd14c84bbu, 0xd05912a9u, 0xc8c48782u, 0x74bc9f56u, 0xa4646dc6u, 0xadba0340u,
  0x34d9e2fau, 0x7c7b05cau, 0x2693767eu, 0xff5255d4u, 0xcfce3be3u, 0x2f103a11u, 0xb6bd1c2au, 0xdfb7aad5u,
  0x77f89802u, 0x2c9aa346u, 0xdd99659bu, 0xa72bac09u, 0x811627fdu, 0x13626c6eu, 0x4f71e0e8u, 0xb2b97068u,
  0xdaf661e4u, 0xfb22f2c1u, 0xeed2900cu, 0xbfb3a2f1u, 0x513391ebu, 0xf90eef6bu, 0x31c0d61fu, 0xb5c76a9du,
  0xb854ccb0u, 0x7379322du, 0x7f0496feu, 0x8aeccd5du, 0xde72431du, 0x1848f38du, 0x80c34e42u, 0xd73d9cb4u);

int permute(int n) {
  return int((PERMUTATION[(n >> 2) & 63] >> (24 - 8 * (n & 3))) & 255u);
}

// The height at `p` of the slope that the permutation picks for `key`.
// Four bits pick one of the twelve directions to a cube's edges; four of them come twice.
float edgeSlope(int key, vec3 p) {
  int bits = permute(key) & 15;
  vec2 axes = vec2(bits < 8 ? p.x : p.y, bits < 4 ? p.y : (bits & 13) == 12 ? p.x : p.z);
  return dot(axes, vec2(1 - 2 * (bits & 1), 1 - (bits & 2)));
}

// The height of a corner's slope, at `p` from that corner.
float perlinSlope(ivec3 corner, vec3 p) {
  return edgeSlope(permute(permute(corner.x) + corner.y) + corner.z, p);
}

// Eases between the slopes of one face's corners.
float blendEdgeSlopes(ivec4 keys, vec3 p, vec3 ease) {
  float lower = mix(edgeSlope(keys.x, p), edgeSlope(keys.y, p - vec3(1, 0, 0)), ease.x);
  float upper = mix(edgeSlope(keys.z, p - vec3(0, 1, 0)), edgeSlope(keys.w, p - vec3(1, 1, 0)), ease.x);
  return mix(lower, upper, ease.y);
}

// The noise at a cell plus a point. Keeping the two apart keeps the point small, and so precise.
float perlinNoiseFrom(ivec3 cell, vec3 p) {
  cell += ivec3(floor(p));
  p -= floor(p);
  vec3 ease = quintic(p);
  int west = permute(cell.x) + cell.y;
  int east = permute(cell.x + 1) + cell.y;
  ivec4 keys = ivec4(permute(west), permute(east), permute(west + 1), permute(east + 1)) + cell.z;
  float near = blendEdgeSlopes(keys, p, ease);
  float far = blendEdgeSlopes(keys + 1, p - vec3(0, 0, 1), ease);
  return mix(near, far, ease.z);
}

// Improved noise. Takes any point, is 0 at whole ones, and stays within -1.04..1.04.
float perlinNoise(vec3 p) {
  return perlinNoiseFrom(ivec3(0), p);
}
