#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform int u_size;
uniform vec3 u_ink, u_paper;
out vec4 fragColor;

void main() {
  // p5 counts y from the top.
  vec2 p = gl_FragCoord.xy;
  p.y = u_resolution.y - p.y;
  // Count the cells that the loops visit before this one.
  ivec2 cell = ivec2(p) / u_size;
  int columns = int(u_resolution.x) / u_size + 1;
  int n = cell.y * columns + cell.x;
  // Toss two coins for a corner.
  float size = float(u_size);
  float a = p5Random(2 * n) < 0.5 ? 0.0 : size;
  float b = p5Random(2 * n + 1) < 0.5 ? 0.0 : size;
  // Paint the half of the tile that lies at that corner.
  vec2 away = abs(p - vec2(cell * u_size) - vec2(a, b));
  bool isInk = away.x + away.y < size;
  fragColor = vec4(isInk ? u_ink : u_paper, 1.0);
}
