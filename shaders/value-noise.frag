#version 300 es
precision highp float;
precision highp int;

#include "contours.glsl"
#include "ease.glsl"
#include "hash.glsl"
#include "palette.glsl"

const int CUBIC = 1, QUINTIC = 2;

uniform int u_seed, u_easing;
uniform float u_sheets, u_depth;
uniform vec3 u_darkest, u_dark, u_light, u_lightest;

uniform float u_perPixel;
uniform vec2 u_origin, u_toSun;
uniform ivec2 u_cell;

out vec4 fragColor;

vec2 ease(vec2 t) {
  if (u_easing == CUBIC) return cubic(t);
  return u_easing == QUINTIC ? quintic(t) : t;
}

// Value noise, spelt out: four random corners, mixed along x and then along y.
float noiseAt(vec2 p, int seed) {
  ivec2 cell = ivec2(floor(p));
  vec2 eased = ease(p - floor(p));
  float lower = mix(random(cell, seed), random(cell + ivec2(1, 0), seed), eased.x);
  float upper = mix(random(cell + ivec2(0, 1), seed), random(cell + 1, seed), eased.x);
  stage("corners", random(cell, seed));
  stage("rows", lower);
  return mix(lower, upper, eased.y);
}

void main() {
  vec2 p = gl_FragCoord.xy * u_perPixel + u_origin;
  int seed = seedAt(u_cell, u_seed);

  // Read the noise towards the sun, a pixel away each way, and here.
  float sunward = noiseAt(p + u_toSun, seed);
  float right = noiseAt(p + vec2(u_perPixel, 0), seed);
  float above = noiseAt(p + vec2(0, u_perPixel), seed);
  float noise = noiseAt(p, seed);
  stage("noise", noise);

  // Cut it into sheets. The slope says how to make each cut one pixel wide.
  float sheet = terrace(noise * u_sheets, length(vec2(right, above) - noise) * u_sheets);
  float tone = clamp(sheet / (u_sheets - 1.0), 0.0, 1.0);
  stage("tone", tone);

  // Higher sheets cast shadows.
  float shadow = 1.0 - u_depth * smoothstep(0.5, 1.7, sunward * u_sheets - sheet);
  stage("shadow", shadow);

  fragColor = vec4(ramp(u_darkest, u_dark, u_light, u_lightest, tone) * shadow, 1.0);
}
