#version 300 es
precision highp float;
#include "p5.glsl"

uniform sampler2D u_cells; // This buffer, a frame ago.
uniform int u_frameCount;
uniform float u_density;
out vec4 nextCell;
const int N = 50; // Cells a side. Opposite edges join.

float at(ivec2 p) {
  return texelFetch(u_cells, (p + N) % N, 0).x;
}

float next(ivec2 p) {
  // Start from a random soup.
  if (u_frameCount == 1)
    return float(p5Random(p.y * N + p.x) < u_density);
  // Count the neighbours in the last frame.
  float n = -at(p);
  for (int j = -1; j <= 1; j++)
    for (int i = -1; i <= 1; i++) n += at(p + ivec2(i, j));
  return n == 3.0 ? 1.0 : n == 2.0 ? at(p) : 0.0;
}

void main() {
  ivec2 p = ivec2(gl_FragCoord.xy);
  nextCell = vec4(max(p.x, p.y) < N ? next(p) : 0.0);
}
