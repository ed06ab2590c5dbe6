#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_cells, u_weight;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  // Which cell is this, and where is it from the cell's middle?
  p *= u_cells / u_resolution.x;
  vec2 cell = floor(p);
  vec2 q = p - cell - 0.5;
  // Toss a coin to mirror the tile. Go round two corners.
  float coin = p5Random(int(cell.y * u_cells + cell.x));
  if (coin < 0.5) q.x = -q.x;
  float radius = min(length(q + 0.5), length(q - 0.5));
  bool isInk = abs(radius - 0.5) < u_weight / 2.0;
  vec3 rgb = isInk ? vec3(255, 241, 220) : vec3(200, 69, 47);
  fragColor = vec4(rgb / 255.0, 1.0);
}
