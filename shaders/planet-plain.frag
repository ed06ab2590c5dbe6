#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_time, u_radius, u_bands;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  float angle = u_time / 4.0;
  fragColor = vec4(vec3(8, 10, 24) / 255.0, 1.0);
  // Lift the pixel onto a ball, unless it misses.
  vec2 disc = (vec2(x, y) - u_resolution / 2.0) / u_radius;
  if (dot(disc, disc) >= 1.0) return;
  vec3 p = vec3(disc, sqrt(1.0 - dot(disc, disc)));
  // Turn the ball. Add 20, as noise is mirrored at 0.
  float qx = p.x * cos(angle) - p.z * sin(angle);
  float qz = p.x * sin(angle) + p.z * cos(angle);
  float n = p5Noise(vec3(qx, p.y * u_bands, qz) + 20.0);
  // It is brightest where it faces the sun.
  float light = max(dot(p, vec3(-0.5, -0.3, 0.8)), 0.05);
  vec3 rgb = mix(vec3(170, 50, 0), vec3(255, 255, 240), n);
  fragColor = vec4(rgb * light / 255.0, 1.0);
}
