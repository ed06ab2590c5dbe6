#include "value-noise.glsl"

// Eases between the values of a cube's corners, a face at a time.
float blendValues3d(int corner, ivec3 next, vec3 p) {
  float near = blendValues(corner, next.xy, p.xy);
  float far = blendValues(corner + next.z, next.xy, p.xy);
  return mix(near, far, cubic(p.z));
}

// Value noise in space. Takes any point, and gives 0..1.
float valueNoise3d(vec3 p, int seed) {
  return blendValues3d(seedAt3d(ivec3(floor(p)), seed), ivec3(STRIDE_X, STRIDE_Y, STRIDE_Z), p - floor(p));
}

// Value noise in space that repeats. The periods are whole numbers of cells; 0 never repeats.
float tiledValueNoise3d(vec3 p, ivec3 period, int seed) {
  ivec3 low = wrap(ivec3(floor(p)), period);
  ivec3 next = stepWrapped(low, period) * ivec3(STRIDE_X, STRIDE_Y, STRIDE_Z);
  return blendValues3d(seedAt3d(low, seed), next, p - floor(p));
}
