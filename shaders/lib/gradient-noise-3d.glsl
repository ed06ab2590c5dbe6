#include "ease.glsl"
#include "random-slope.glsl"
#include "wrap.glsl"

// Eases between the slopes of one face's corners.
float blendFaceSlopes(int corner, ivec3 next, vec3 p, vec3 ease) {
  int above = corner + next.y;
  float lower = mix(randomSlope3d(corner, p), randomSlope3d(corner + next.x, p - vec3(1, 0, 0)), ease.x);
  float upper = mix(randomSlope3d(above, p - vec3(0, 1, 0)), randomSlope3d(above + next.x, p - vec3(1, 1, 0)), ease.x);
  return mix(lower, upper, ease.y);
}

// Eases between the slopes of a cube's corners, a face at a time. Three axes reach 1.5 at the centre.
float blendSlopes3d(int corner, ivec3 next, vec3 p) {
  vec3 ease = quintic(p);
  float near = blendFaceSlopes(corner, next, p, ease);
  float far = blendFaceSlopes(corner + next.z, next, p - vec3(0, 0, 1), ease);
  return mix(near, far, ease.z) * (1.0 / 1.5 / SLOPE_UNIT);
}

// Gradient noise in space. Takes any point, and gives -1..1.
float gradientNoise3d(vec3 p, int seed) {
  return blendSlopes3d(seedAt3d(ivec3(floor(p)), seed), ivec3(STRIDE_X, STRIDE_Y, STRIDE_Z), p - floor(p));
}

// Gradient noise in space that repeats. The periods are whole numbers of cells; 0 never repeats.
float tiledGradientNoise3d(vec3 p, ivec3 period, int seed) {
  ivec3 low = wrap(ivec3(floor(p)), period);
  ivec3 next = stepWrapped(low, period) * ivec3(STRIDE_X, STRIDE_Y, STRIDE_Z);
  return blendSlopes3d(seedAt3d(low, seed), next, p - floor(p));
}
