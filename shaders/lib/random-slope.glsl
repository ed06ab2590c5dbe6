#include "hash.glsl"

// What a random slope is divided by, to tilt by -1..1 along each axis. Noises divide once, after adding.
const float SLOPE_UNIT = 32768.0;

// The height at `p` of a random slope through a corner, in `SLOPE_UNIT`s. Half of the hash tilts each axis.
float randomSlope(int corner, vec2 p) {
  uint bits = hash(uint(corner));
  return dot(vec2(ivec2(bits, bits << 16) >> 16), p);
}

// The same in space, where each axis is led by its own byte of the hash.
float randomSlope3d(int corner, vec3 p) {
  uint bits = hash(uint(corner));
  return dot(vec3(ivec3(bits, bits << 8, bits << 16) >> 16), p);
}
