#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_cells, u_weight;
uniform vec3 u_path, u_wall;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  // From here on, the cells' middles are whole numbers.
  p = p * u_cells / u_resolution.x - 0.5;
  vec3 colour = u_wall;
  // Passages run between cells, so try the four nearest.
  for (int i = 0; i < 4; i++) {
    vec2 cell = floor(p) + vec2(i % 2, i / 2);
    cell = clamp(cell, 0.0, u_cells - 1.0);
    // Toss a coin, unless a border leaves only one way.
    float coin = p5Random(int(cell.y * u_cells + cell.x));
    bool isNorth = (coin < 0.5 && cell.y > 0.0) || cell.x < 1.0;
    vec2 end = cell - (isNorth ? vec2(0, 1) : vec2(1, 0));
    vec2 nearest = clamp(p, end, cell);
    if (distance(p, nearest) < u_weight / 2.0) colour = u_path;
  }
  fragColor = vec4(colour, 1.0);
}
