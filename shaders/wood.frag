#version 300 es
precision highp float;
precision highp int;

#include "value-noise.glsl"

const int SINE = 1;

uniform vec2 u_resolution;
uniform int u_seed, u_hash;
uniform float u_stretch, u_grain, u_rings, u_warp;
uniform vec3 u_dark, u_light;

out vec4 fragColor;

// The folk hash. It magnifies sin's error 43758 times, and every GPU's sin errs differently.
float sineHash(vec2 p) {
  return fract(sin(dot(p, vec2(12.9898, 4.1414))) * 43758.5453);
}

float sineNoise(vec2 p) {
  vec2 cell = floor(p);
  return blendCorners(sineHash(cell), sineHash(cell + vec2(1, 0)), sineHash(cell + vec2(0, 1)), sineHash(cell + 1.0), p - cell);
}

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;

  // Stretched noise.
  vec2 p = vec2(uv.y * u_stretch, uv.x * u_grain);
  float noise = u_hash == SINE ? sineNoise(p) : valueNoise(p, u_seed);
  stage("noise", noise);

  // Stripes, pushed aside.
  float rings = sin(uv.x * u_rings + noise * u_warp);
  stage("rings", rings);
  float tone = smoothstep(-0.8, 0.8, rings);
  stage("tone", tone);

  fragColor = vec4(mix(u_dark, u_light, tone), 1.0);
}
