#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform int u_cells;
out vec4 fragColor;

float fade(float t) {
  return t * t * t * (t * (6.0 * t - 15.0) + 10.0);
}

// How high is a slope of this angle, this far from its corner?
float slope(float angle, float a, float b) {
  return cos(angle) * a + sin(angle) * b;
}

float angleAt(int n) {
  return p5Random(n) * radians(360.0);
}

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  int across = u_cells + 1;
  // Find the cell's top left corner, and the way from it.
  float u = x / u_resolution.x * float(u_cells);
  float v = y / u_resolution.y * float(u_cells);
  int n = int(v) * across + int(u);
  float a = fract(u), b = fract(v);
  // Blend the four slopes: across, and then down.
  float nw = slope(angleAt(n), a, b);
  float ne = slope(angleAt(n + 1), a - 1.0, b);
  float sw = slope(angleAt(n + across), a, b - 1.0);
  float se = slope(angleAt(n + across + 1), a - 1.0, b - 1.0);
  float s = fade(a), t = fade(b);
  float h = mix(mix(nw, ne, s), mix(sw, se, s), t);
  vec3 rgb = vec3(110, 160, 170) + vec3(150, 130, 80) * h;
  fragColor = vec4(rgb / 255.0, 1.0);
}
