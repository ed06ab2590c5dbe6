#include "hash.glsl"
#include "wrap.glsl"

// Eases between the values at a cell's corners, at `p` in 0..1.
float blendCorners(float a, float b, float c, float d, vec2 p) {
  vec2 ease = p * p * (3.0 - 2.0 * p);
  return mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y);
}

// Value noise: a random number at each whole coordinate, eased between. Takes any point, and gives 0..1.
float valueNoise(vec2 p, int seed) {
  ivec2 cell = ivec2(floor(p));
  return blendCorners(
    random(cell, seed),
    random(cell + ivec2(1, 0), seed),
    random(cell + ivec2(0, 1), seed),
    random(cell + ivec2(1, 1), seed),
    p - floor(p));
}

// Value noise that repeats. The periods are whole numbers of cells, from 1 up.
float tiledValueNoise(vec2 p, ivec2 period, int seed) {
  ivec2 low = wrap(ivec2(floor(p)), period);
  ivec2 high = nextWrapped(low, period);
  return blendCorners(
    random(low, seed),
    random(ivec2(high.x, low.y), seed),
    random(ivec2(low.x, high.y), seed),
    random(high, seed),
    p - floor(p));
}
