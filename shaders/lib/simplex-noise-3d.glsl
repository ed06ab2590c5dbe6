// Simplex noise in space. The corners are the whole points and the centres of the cubes between them.
// They are hashed by their coordinates in halves, so this noise travels by `seedAt3d` of twice the way.
#include "random-slope.glsl"
#include "wrap.glsl"

// Brings the greatest possible sum of bumps just under 1.
const float SIMPLEX_SCALE_3D = 21.8 / SLOPE_UNIT;

// A corner's slope, faded to nothing at the far side of its tetrahedra.
float simplexBump3d(int corner, vec3 p) {
  float room = max(0.5 - dot(p, p), 0.0);
  return room * room * room * randomSlope3d(corner, p);
}

// The bumps of a tetrahedron's four corners, added. Takes any point, and gives -1..1.
float simplexNoise3d(vec3 p, int seed) {
  // Leaning the grid makes cubes of it, each cut into six tetrahedra.
  vec3 cube = floor(p.yxx + p.zzy);
  vec3 halves = cube.yxx + cube.zzy - cube;
  int corner = seedAt3d(ivec3(halves), seed);
  p -= 0.5 * halves;

  // The order of the three coordinates says which.
  int xy = int(p.x > p.y), yz = int(p.y > p.z), xz = int(p.x > p.z);
  ivec3 rank = ivec3(xy + xz, 1 - xy + yz, 2 - yz - xz);
  float sum = 0.0;
  for (int n = 0; n < 4; n++) {
    ivec3 way = n - 2 * ivec3(lessThan(rank, ivec3(n)));
    sum += simplexBump3d(seedAt3d(way, corner), p - 0.5 * vec3(way));
  }
  return sum * SIMPLEX_SCALE_3D;
}

// Simplex noise in space that repeats. The periods are whole numbers; 0 never repeats.
float tiledSimplexNoise3d(vec3 p, ivec3 period, int seed) {
  // No bump reaches further than the eight nearest whole points and the eight nearest centres.
  float sum = 0.0;
  for (int i = 0; i < 16; i++) {
    int centre = i >> 3;
    ivec3 halves = 2 * (ivec3(floor(p - 0.5 * float(centre))) + (ivec3(i, i >> 1, i >> 2) & 1)) + centre;
    sum += simplexBump3d(seedAt3d(wrap(halves, 2 * period), seed), p - 0.5 * vec3(halves));
  }
  return sum * SIMPLEX_SCALE_3D;
}
