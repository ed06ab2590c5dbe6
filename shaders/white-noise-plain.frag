#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform int u_size;
uniform vec3 u_dark, u_light;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  // Count the cells that the loops visit before this one.
  ivec2 cell = ivec2(p) / u_size;
  int columns = int(u_resolution.x) / u_size + 1;
  int n = cell.y * columns + cell.x;
  // One random number a cell picks its colour.
  fragColor = vec4(mix(u_dark, u_light, p5Random(n)), 1.0);
}
