#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform int u_cells;
out vec4 fragColor;

// How far through its cell a place is, slowed at both ends.
float ease(float place) {
  float t = fract(place);
  return t * t * (3.0 - 2.0 * t);
}

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Each corner of the grid has a random number.
  int across = u_cells + 1;
  // Find the cell, and its top left corner.
  float u = x / u_resolution.x * float(u_cells);
  float v = y / u_resolution.y * float(u_cells);
  int n = int(v) * across + int(u);
  int m = n + across;
  // Blend the four corners: across, and then down.
  float above = mix(p5Random(n), p5Random(n + 1), ease(u));
  float below = mix(p5Random(m), p5Random(m + 1), ease(u));
  float tone = mix(above, below, ease(v));
  vec3 t = vec3(tone, tone * tone, tone);
  vec3 rgb = mix(vec3(40, 20, 90), vec3(255, 220, 140), t);
  fragColor = vec4(rgb / 255.0, 1.0);
}
