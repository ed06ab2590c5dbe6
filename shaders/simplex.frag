#version 300 es
precision highp float;
precision highp int;

#include "ease.glsl"
#include "hillshade.glsl"
#include "palette.glsl"
#include "simplex-noise.glsl"

uniform int u_seed;
uniform float u_ripples, u_relief, u_gloss, u_grid;
uniform vec3 u_darkest, u_dark, u_light, u_lightest;

uniform float u_perPixel, u_apart;
uniform vec2 u_origin, u_blend;
uniform ivec2 u_cell;
uniform vec3 u_toSun, u_toGlint;

out vec4 fragColor;

// Two noises on one grid. Trading one for the other swings every corner's slope round.
float noiseAt(vec2 p, int seed) {
  return dot(u_blend, vec2(simplexNoise(p, seed), simplexNoise(p, seed + 1)));
}

void main() {
  vec2 p = gl_FragCoord.xy * u_perPixel + u_origin;
  int seed = seedAt(2 * u_cell, u_seed);

  // Leaning the grid makes squares of it, each cut into two triangles.
  float across = fract(p.x + 0.5 * p.y);
  float up = fract(p.y);
  float first = 1.0 - max(across, up);
  float middle = abs(across - up);
  float last = min(across, up);
  float line = 1.0 - smoothstep(0.0, 1.5 * u_perPixel, min(first, min(middle, last)));
  stage("triangles", vec3(first, middle, last));

  // Read the noise here, and a step away each way for its slope.
  float noise = noiseAt(p, seed);
  vec2 slope = (vec2(noiseAt(p + vec2(u_apart, 0), seed), noiseAt(p + vec2(0, u_apart), seed)) - noise) / u_apart;
  stage("noise", noise);

  // Ripple it, except where the ripples would be too fine to see.
  float visible = 1.0 - smoothstep(0.1, 0.4, length(slope) * u_ripples * u_perPixel);
  float ripple = visible * (2.0 * cubic(abs(2.0 * fract(noise * u_ripples) - 1.0)) - 1.0);
  stage("ripple", ripple);

  // Light it.
  float tilt = u_relief * ripple;
  float shade = 0.5 + 0.5 * hillshade(tilt * slope, u_toSun);
  float glint = smoothstep(0.9, 1.02, hillshade(tilt * slope, u_toGlint));
  float white = max(u_gloss * glint * glint, u_grid * line);
  stage("shade", shade);

  vec3 enamel = ramp(u_darkest, u_dark, u_light, u_lightest, 0.5 + 0.9 * noise);
  fragColor = vec4(mix(enamel * mix(0.25, 1.1, shade), vec3(1), white), 1.0);
}
