#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_cells, u_weight;
uniform vec3 u_ink, u_paper;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  // From here on, a cell is 1 wide.
  p *= u_cells / u_resolution.x;
  vec3 colour = u_paper;
  // Strokes spill over, so try the four nearest cells.
  for (int i = 0; i < 4; i++) {
    vec2 cell = round(p) - vec2(i % 2, i / 2);
    cell = clamp(cell, 0.0, u_cells - 1.0);
    // Toss a coin, and draw that diagonal.
    float coin = p5Random(int(cell.y * u_cells + cell.x));
    vec2 q = p - cell;
    if (coin >= 0.5) q.x = 1.0 - q.x;
    vec2 nearest = vec2(clamp((q.x + q.y) / 2.0, 0.0, 1.0));
    if (distance(q, nearest) < u_weight / 2.0) colour = u_ink;
  }
  fragColor = vec4(colour, 1.0);
}
