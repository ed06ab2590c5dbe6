#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_time, u_push;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  vec2 p = vec2(x, y) / 200.0;
  // Two slices of noise say which way to move.
  float dx = u_push * p5Noise(vec3(p, 0.0));
  float dy = u_push * p5Noise(vec3(p, 5.0));
  // Read the noise at the place that was moved.
  float n = p5Noise(p + vec2(dx + u_time / 4.0, dy));
  vec3 rgb = mix(vec3(-80, -30, 70), vec3(440, 280, 170), n);
  fragColor = vec4(clamp(rgb / 255.0, 0.0, 1.0), 1.0);
}
