#version 300 es
precision highp float;

uniform sampler2D u_cells;
uniform vec2 u_resolution;
uniform vec3 u_dead, u_alive;
out vec4 fragColor;
const int N = 50, SIZE = 8;

void main() {
  // p5 counts y from the top.
  ivec2 p = ivec2(gl_FragCoord.xy);
  p.y = int(u_resolution.y) - 1 - p.y;
  float cell = texelFetch(u_cells, p / SIZE % N, 0).x;
  fragColor = vec4(mix(u_dead, u_alive, cell), 1.0);
}
