// Signed distances in the plane: negative inside a shape, which lies round the origin. All take any point.

// The distance to a circle, from -`radius` up.
float circleDistance(vec2 p, float radius) {
  return length(p) - radius;
}

// The distance to a box that reaches `halfSize` each way. Its corners' radius is 0 up to the smaller of the two.
float boxDistance(vec2 p, vec2 halfSize, float corner) {
  vec2 over = abs(p) - halfSize + corner;
  return length(max(over, 0.0)) + min(max(over.x, over.y), 0.0) - corner;
}

// The distance, from 0 up, to the segment from the origin to `end`, which may be the origin too.
float segmentDistance(vec2 p, vec2 end) {
  float along = clamp(dot(p, end) / max(dot(end, end), 1e-20), 0.0, 1.0);
  return length(p - end * along);
}

// The smaller of two distances, rounded off where they are within `reach` (from 0 up) of each other, so that
// shapes melt together. At most `reach` / 4 below the smaller. The formula is Inigo Quilez's.
float smoothMin(float a, float b, float reach) {
  float overlap = max(reach - abs(a - b), 0.0);
  return min(a, b) - overlap * overlap / (4.0 * max(reach, 1e-20));
}
