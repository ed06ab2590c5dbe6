#version 300 es
precision highp float;

uniform sampler2D u_cells;
uniform vec2 u_resolution;
out vec4 fragColor;
const int N = 80, SIZE = 5;

void main() {
  // p5 counts y from the top.
  ivec2 p = ivec2(gl_FragCoord.xy);
  p.y = int(u_resolution.y) - 1 - p.y;
  float b = texelFetch(u_cells, p / SIZE % N, 0)[1];
  fragColor = vec4(vec3(min(3.0 * b, 1.0)), 1.0);
}
