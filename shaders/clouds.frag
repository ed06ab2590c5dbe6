#version 300 es
precision highp float;
precision highp int;

#include "fractal.glsl"

// How far towards the sun, in cells, the cloud is read for its own relief and for the shadow of its bulk.
const float NEAR = 0.05;
const float FAR = 0.2;

uniform vec2 u_resolution;
uniform int u_seed;
uniform float u_softness, u_octaves, u_gain, u_shadow, u_perspective;
uniform vec3 u_zenith, u_horizon, u_lit, u_shaded;

uniform float u_perPixel, u_threshold;
uniform vec3 u_origin;
uniform ivec3 u_cell;
uniform vec2 u_toSun;

out vec4 fragColor;

void main() {
  // Lower in the picture the sky is further away, so a pixel covers more of it and shows fewer layers.
  float low = 1.0 - gl_FragCoord.y / u_resolution.y;
  float depth = 1.0 / (1.0 - u_perspective * low);
  vec2 overhead = vec2(0.5, 1) * u_resolution;
  vec3 p = vec3((overhead + (gl_FragCoord.xy - overhead) * depth) * u_perPixel, 0) + u_origin;
  float layers = min(u_octaves, -log2(u_perPixel * depth * depth));
  int seed = seedAt3d(u_cell, u_seed);

  // Cloud is what rises above the threshold.
  float noise = fbm3d(p, layers, 2.0, u_gain, seed);
  float cloud = smoothstep(0.0, 0.25 * u_softness, noise - u_threshold);
  stage("noise", noise);
  stage("cloud", cloud);

  // More cloud towards the sun means less light here.
  float near = fbm3d(p + vec3(NEAR * u_toSun, 0), min(layers, 5.0), 2.0, u_gain, seed);
  float far = fbm3d(p + vec3(FAR * u_toSun, 0), min(layers, 3.0), 2.0, u_gain, seed);
  float blocked = 5.0 * (near - noise) + 3.0 * (near - u_threshold) + 2.0 * (far - u_threshold);
  float light = 1.0 - u_shadow * smoothstep(-0.3, 1.5, blocked);
  stage("light", light);

  // Distant clouds fade into the sky.
  float clear = 1.0 - u_perspective * low * low * low;
  vec3 sky = mix(u_zenith, u_horizon, low * low);
  fragColor = vec4(mix(sky, mix(u_shaded, u_lit, light), cloud * clear), 1.0);
}
