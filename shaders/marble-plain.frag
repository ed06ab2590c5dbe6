#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_shake;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Shake slanting layers with rough noise.
  float shift = u_shake * p5Noise(vec2(x, y) / 200.0);
  // A vein lies where the wave passes through zero.
  float vein = exp(-4.0 * abs(sin((x + y) / 70.0 + shift)));
  vec3 rgb = mix(vec3(245, 242, 235), vec3(50, 65, 85), vein);
  fragColor = vec4(rgb / 255.0, 1.0);
}
