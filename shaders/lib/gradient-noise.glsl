#include "ease.glsl"
#include "random-slope.glsl"
#include "wrap.glsl"

// Eases between the slopes of a cell's corners. `next` leads from one corner's seed to the next, along each axis.
float blendSlopes(int corner, ivec2 next, vec2 p) {
  vec2 ease = quintic(p);
  int above = corner + next.y;
  float lower = mix(randomSlope(corner, p), randomSlope(corner + next.x, p - vec2(1, 0)), ease.x);
  float upper = mix(randomSlope(above, p - vec2(0, 1)), randomSlope(above + next.x, p - 1.0), ease.x);
  return mix(lower, upper, ease.y) / SLOPE_UNIT;
}

// Gradient noise: a random slope at each whole coordinate, where it is 0. Takes any point, and gives -1..1.
float gradientNoise(vec2 p, int seed) {
  return blendSlopes(seedAt(ivec2(floor(p)), seed), ivec2(STRIDE_X, STRIDE_Y), p - floor(p));
}

// Gradient noise that repeats. The periods are whole numbers of cells; 0 never repeats.
float tiledGradientNoise(vec2 p, ivec2 period, int seed) {
  ivec2 low = wrap(ivec2(floor(p)), period);
  return blendSlopes(seedAt(low, seed), stepWrapped(low, period) * ivec2(STRIDE_X, STRIDE_Y), p - floor(p));
}
