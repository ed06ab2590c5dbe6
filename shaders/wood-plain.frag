#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_rings, u_warp;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Stretch the noise along the grain.
  float n = p5Noise(vec2(x / 120.0, y / 500.0));
  // Let it push the stripes aside.
  float wave = sin(x * u_rings + n * u_warp);
  vec3 rgb = vec3(110, 60, 25) + vec3(100, 80, 50) * n;
  rgb += vec3(22, 19, 13) * wave;
  fragColor = vec4(rgb / 255.0, 1.0);
}
