// Signed distances in space: negative inside a solid, which lies round the origin. All take any point.

// The distance to a sphere, from -`radius` up.
float sphereDistance(vec3 p, float radius) {
  return length(p) - radius;
}

// The distance to a cube that reaches `halfSide` each way. Its edges' radius is 0 up to `halfSide`.
float cubeDistance(vec3 p, float halfSide, float edge) {
  vec3 over = abs(p) - halfSide + edge;
  float outside = length(max(over, 0.0));
  return outside + min(max(over.x, max(over.y, over.z)), 0.0) - edge;
}

// The distance, from -`tube` up, to a ring round the y axis. `tube` is at most `radius`.
float torusDistance(vec3 p, float radius, float tube) {
  return length(vec2(length(p.xz) - radius, p.y)) - tube;
}
