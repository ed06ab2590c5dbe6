// Ken Perlin's simplex noise, on the grid of Stefan Gustavson and Ian McEwan: rows of corners one apart, with
// every other row moved by a half. Float32 holds each corner exactly, and the grid can tile.
// Corners are hashed by their coordinates in halves, so this noise travels by `seedAt` of twice the way.
#include "random-slope.glsl"
#include "wrap.glsl"

// Brings the greatest possible sum of bumps just under 1.
const float SIMPLEX_SCALE = 9.2 / SLOPE_UNIT;

// A corner's slope, faded to nothing at the far side of its triangles.
float simplexBump(int corner, vec2 p) {
  float room = max(0.8 - dot(p, p), 0.0);
  return room * room * (room * room) * randomSlope(corner, p);
}

// Simplex noise: the bumps of a triangle's three corners, added. Takes any point, and gives -1..1.
float simplexNoise(vec2 p, int seed) {
  // Leaning the grid makes squares of it, each cut into two triangles.
  float row = floor(p.y);
  vec2 halves = vec2(2.0 * floor(p.x + 0.5 * p.y) - row, 2.0 * row);
  int corner = seedAt(ivec2(halves), seed);
  p -= 0.5 * halves;
  ivec2 middle = p.x > 0.5 * p.y ? ivec2(2, 0) : ivec2(-1, 2);
  float sum =
    simplexBump(corner, p) +
    simplexBump(seedAt(middle, corner), p - 0.5 * vec2(middle)) +
    simplexBump(seedAt(ivec2(1, 2), corner), p - vec2(0.5, 1));
  return sum * SIMPLEX_SCALE;
}

// Simplex noise that repeats. The periods are whole numbers, and `period.y` is even; 0 never repeats.
float tiledSimplexNoise(vec2 p, ivec2 period, int seed) {
  // No bump reaches further than the two nearest corners of the two nearest rows.
  float sum = 0.0;
  for (int i = 0; i < 4; i++) {
    int row = int(floor(p.y)) + (i >> 1);
    ivec2 halves = ivec2(2 * (int(floor(p.x - 0.5 * float(row & 1))) + (i & 1)) + (row & 1), 2 * row);
    sum += simplexBump(seedAt(wrap(halves, 2 * period), seed), p - 0.5 * vec2(halves));
  }
  return sum * SIMPLEX_SCALE;
}
