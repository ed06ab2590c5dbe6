#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_cells, u_lines;
uniform vec3 u_ink, u_paper;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  // The lines and their gaps share 0.4 of a side.
  float gap = 0.4 / u_lines;
  vec3 colour = u_paper;
  p *= u_cells / u_resolution.x;
  vec2 cell = floor(p);
  vec2 q = p - cell - 0.5;
  // Toss a coin to mirror the tile.
  float coin = p5Random(int(cell.y * u_cells + cell.x));
  if (coin < 0.5) q.x = -q.x;
  // Go round two corners, once for each line.
  float radius = min(length(q + 0.5), length(q - 0.5));
  for (float i = 0.0; i < u_lines; i++) {
    float r = 0.3 + (i + 0.5) * gap;
    if (abs(radius - r) < gap / 4.0) colour = u_ink;
  }
  fragColor = vec4(colour, 1.0);
}
