#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform float u_time, u_radius;
uniform vec3 u_paper, u_sun, u_ink;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  vec3 colour = u_paper;
  // A circle is all that lies near a point.
  vec2 centre = vec2(240.0, 170.0 + 30.0 * sin(u_time));
  if (distance(p, centre) < u_radius) colour = u_sun;
  // A box is all that lies near a point in both x and y.
  vec2 away = abs(p - vec2(125.0, 275.0));
  if (max(away.x, away.y) < 75.0) colour = u_ink;
  // A ring is all that lies near a circle.
  float ring = abs(distance(p, vec2(70.0)) - 30.0);
  if (ring < 6.0) colour = u_ink;
  fragColor = vec4(colour, 1.0);
}
