#include "ease.glsl"
#include "hash.glsl"
#include "wrap.glsl"

// What 24 bits of a hash are divided by, to lie in 0..1. Noises divide once, after blending.
const float VALUE_UNIT = 16777216.0;

// Eases between the values at a cell's corners, at `p` in 0..1.
float blendCorners(float a, float b, float c, float d, vec2 p) {
  vec2 ease = cubic(p);
  return mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y);
}

// Mixes the random values at an edge's two ends, in `VALUE_UNIT`s.
float blendEdge(int corner, int across, float ease) {
  return mix(float(hash(uint(corner)) >> 8), float(hash(uint(corner + across)) >> 8), ease);
}

// Eases between the random values of a cell's corners. `next` leads from one corner's seed to the next, along each axis.
float blendValues(int corner, ivec2 next, vec2 p) {
  vec2 ease = cubic(p);
  return mix(blendEdge(corner, next.x, ease.x), blendEdge(corner + next.y, next.x, ease.x), ease.y) / VALUE_UNIT;
}

// Value noise: a random number at each whole coordinate, eased between. Takes any point, and gives 0..1.
float valueNoise(vec2 p, int seed) {
  return blendValues(seedAt(ivec2(floor(p)), seed), ivec2(STRIDE_X, STRIDE_Y), p - floor(p));
}

// Value noise that repeats. The periods are whole numbers of cells; 0 never repeats.
float tiledValueNoise(vec2 p, ivec2 period, int seed) {
  ivec2 low = wrap(ivec2(floor(p)), period);
  return blendValues(seedAt(low, seed), stepWrapped(low, period) * ivec2(STRIDE_X, STRIDE_Y), p - floor(p));
}
