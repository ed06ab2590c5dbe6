#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_time, u_cover;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Time moves the slice sideways, and deeper in.
  vec3 drift = vec3(u_time / 5.0, 0.0, u_time / 10.0);
  float n = p5Noise(vec3(x / 140.0, y / 80.0, 0.0) + drift);
  // Where the noise is low there is cloud, else sky.
  float cloud = clamp(4.0 * (u_cover - n), 0.0, 1.0);
  vec3 sky = vec3(50, 120, 210) + y / vec3(4, 5, 12);
  fragColor = vec4(mix(sky / 255.0, vec3(1.0), cloud), 1.0);
}
