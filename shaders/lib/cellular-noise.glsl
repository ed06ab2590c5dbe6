// Steven Worley's cellular noise: each cell holds one random point. Distances stop at 1, within which
// the neighbouring cells hold every point that there is, so the result is exact and has no seams.
#include "hash.glsl"
#include "wrap.glsl"

// Cellular noise that repeats. The periods are whole numbers of cells; 0 never repeats.
float tiledCellularNoise(vec2 p, ivec2 period, int seed) {
  ivec2 cell = ivec2(floor(p));
  p -= floor(p);
  float nearest = 1.0;
  for (int row = -1; row <= 1; row++) {
    for (int column = -1; column <= 1; column++) {
      uint bits = hash(uint(seedAt(wrap(cell + ivec2(column, row), period), seed)));
      vec2 d = vec2(column, row) + vec2(bits >> 16, bits & 65535u) / 65536.0 - p;
      nearest = min(nearest, dot(d, d));
    }
  }
  return sqrt(nearest);
}

// Cellular noise: the distance to the nearest random point. Takes any point, and gives 0..1.
float cellularNoise(vec2 p, int seed) {
  return tiledCellularNoise(p, ivec2(0), seed);
}

// Cellular noise in space that repeats. The periods are whole numbers of cells; 0 never repeats.
float tiledCellularNoise3d(vec3 p, ivec3 period, int seed) {
  ivec3 cell = ivec3(floor(p));
  p -= floor(p);
  float nearest = 1.0;
  for (int layer = -1; layer <= 1; layer++) {
    for (int row = -1; row <= 1; row++) {
      for (int column = -1; column <= 1; column++) {
        uint bits = hash(uint(seedAt3d(wrap(cell + ivec3(column, row, layer), period), seed)));
        vec3 d = vec3(column, row, layer) + vec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u) / 1024.0 - p;
        nearest = min(nearest, dot(d, d));
      }
    }
  }
  return sqrt(nearest);
}

// Cellular noise in space. Takes any point, and gives 0..1.
float cellularNoise3d(vec3 p, int seed) {
  return tiledCellularNoise3d(p, ivec3(0), seed);
}
