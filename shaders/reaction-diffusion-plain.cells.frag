#version 300 es
precision highp float;
#include "p5.glsl"

uniform sampler2D u_cells; // This buffer, a frame ago.
uniform int u_frameCount;
uniform float u_feed, u_kill;
out vec4 nextCell;
const int N = 80; // Cells a side. Opposite edges join.

vec2 at(int x, int y) {
  return texelFetch(u_cells, (ivec2(x, y) + N) % N, 0).xy;
}

vec2 next(int x, int y) {
  // Start with A everywhere, and B in patches.
  if (u_frameCount == 1)
    return p5Noise(vec2(x, y) / 4.0) > 0.65
      ? vec2(0.5, 0.3) : vec2(1, 0);
  // Each flows towards the mean of the four neighbours.
  float a = at(x, y)[0], b = at(x, y)[1];
  vec2 row = at(x - 1, y) + at(x + 1, y);
  vec2 column = at(x, y - 1) + at(x, y + 1);
  vec2 flow = (row + column) / 4.0 - at(x, y);
  float feed = u_feed, kill = u_kill;
  float da = 0.3 * flow[0] - a * b * b + feed * (1.0 - a);
  float db = 0.15 * flow[1] + a * b * b - (feed + kill) * b;
  return vec2(a + 2.0 * da, b + 2.0 * db);
}

void main() {
  ivec2 p = ivec2(gl_FragCoord.xy);
  nextCell = vec4(0.0);
  if (max(p.x, p.y) < N) nextCell.xy = next(p.x, p.y);
}
