#include "hash.glsl"
#include "wrap.glsl"

// Ken Perlin's quintic ease: flat to the second derivative at 0 and 1, so cell borders do not show.
vec2 quintic(vec2 t) {
  return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}

// The height at `p` of a random slope through a corner, times 32768. Half of the hash tilts each axis.
float slope(int corner, vec2 p) {
  int bits = int(hash(uint(corner)));
  return dot(vec2(bits >> 16, (bits << 16) >> 16), p);
}

// Eases between the slopes of a cell's corners. `across` and `up` lead from one corner's seed to the next.
float blendSlopes(int corner, int across, int up, vec2 p) {
  vec2 ease = quintic(p);
  float lower = mix(slope(corner, p), slope(corner + across, p - vec2(1, 0)), ease.x);
  float upper = mix(slope(corner + up, p - vec2(0, 1)), slope(corner + across + up, p - 1.0), ease.x);
  return mix(lower, upper, ease.y) / 32768.0;
}

// Gradient noise: a random slope at each whole coordinate, where it is 0. Takes any point, and gives -1..1.
float gradientNoise(vec2 p, int seed) {
  return blendSlopes(seedAt(ivec2(floor(p)), seed), STRIDE_X, STRIDE_Y, p - floor(p));
}

// Gradient noise that repeats. The periods are whole numbers of cells, from 1 up.
float tiledGradientNoise(vec2 p, ivec2 period, int seed) {
  ivec2 low = wrap(ivec2(floor(p)), period);
  ivec2 span = nextWrapped(low, period) - low;
  return blendSlopes(seedAt(low, seed), seedAt(ivec2(span.x, 0), 0), seedAt(ivec2(0, span.y), 0), p - floor(p));
}
