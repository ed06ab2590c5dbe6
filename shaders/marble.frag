#version 300 es
precision highp float;
precision highp int;

#include "fractal.glsl"

uniform int u_seed;
uniform float u_veins, u_warp, u_roughness, u_thickness, u_cracks;
uniform vec3 u_stone, u_haze, u_vein, u_crack;

// The stripes repeat, so of the whole cells to the origin only a fraction of a stripe is left.
uniform float u_perPixel, u_phase, u_layers;
uniform vec2 u_origin, u_across;
uniform ivec2 u_cell;

out vec4 fragColor;

// 1 on a vein, falling with `away`. One thinner than a pixel's `blur` is drawn wider and fainter.
float vein(float away, float width, float blur) {
  float reach = away / (width + blur);
  return width / (width + blur) / (1.0 + reach * reach);
}

void main() {
  vec2 p = gl_FragCoord.xy * u_perPixel + u_origin;
  int seed = seedAt(u_cell, u_seed);

  // Straight stripes.
  float stripes = dot(p, u_across) + u_phase;
  stage("stripes", abs(fract(stripes) - 0.5));

  // Shift them by turbulence.
  float shift = turbulence(p, u_layers, 2.0, u_roughness, seed);
  float folded = abs(fract(stripes + u_warp * shift) - 0.5);
  stage("turbulence", shift);
  stage("folded", folded);

  // Keep thin veins, which swell where the stone is cloudy.
  float cloud = smoothstep(-0.3, 0.3, fbm(p, u_layers, 2.0, 0.65, seed + 1));
  float veins = vein(folded, u_thickness * mix(0.08, 1.0, cloud * cloud), 0.5 * u_perPixel * (u_veins + u_warp));
  stage("veins", veins);

  // Cracks cross them, in the clear stone.
  float field = fbm(p, u_layers, 2.0, 0.5, seed + 2);
  float cracks = vein(abs(field), 0.004 * (1.1 - cloud), 0.4 * u_perPixel);
  stage("cracks", cracks);

  float near = 1.0 - 2.0 * folded;
  float haze = mix(0.25 * cloud, 0.4 + 0.6 * cloud, near * near * near);
  vec3 stone = mix(mix(u_stone, u_haze, haze), u_crack, min(2.0 * u_cracks * cracks, 1.0));
  fragColor = vec4(mix(stone, u_vein, veins), 1.0);
}
