// Angles in turns: 1 is a full circle, anticlockwise from the x axis.

// A point along axes that are turned to a unit vector. Takes any point.
vec2 turned(vec2 p, vec2 direction) {
  return vec2(dot(p, direction), p.y * direction.x - p.x * direction.y);
}

// The angle of any point: -0.5..0.5, and 0 at the origin.
// GLSL's atan is undefined there, and as rough as a driver likes elsewhere, so this sums the series itself.
float angleOf(vec2 p) {
  // Fold into the first eighth of the circle, and halve the angle twice.
  vec2 size = abs(p);
  float t = min(size.x, size.y) / max(max(size.x, size.y), 1e-30);
  t /= 1.0 + sqrt(1.0 + t * t);
  t /= 1.0 + sqrt(1.0 + t * t);
  float s = t * t;
  float angle = 4.0 * t * (1.0 - s * (1.0 / 3.0 - s * (1.0 / 5.0 - s * (1.0 / 7.0 - s / 9.0)))) / radians(360.0);

  // Unfold.
  if (size.y > size.x) angle = 0.25 - angle;
  if (p.x < 0.0) angle = 0.5 - angle;
  return p.y < 0.0 ? -angle : angle;
}
