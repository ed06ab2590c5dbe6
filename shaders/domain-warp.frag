#version 300 es
precision highp float;
precision highp int;

#include "fractal.glsl"
#include "palette.glsl"

// How many streaks lie between the darkest tone and the lightest.
const float STREAKS = 6.0;

uniform int u_seed;
uniform float u_first, u_second, u_gain, u_contrast;
uniform vec3 u_darkest, u_dark, u_light, u_lightest, u_tint;

// Warping squeezes detail together, so the octaves and the streaks fade sooner.
uniform float u_perPixel, u_layers, u_streakDepth;
uniform vec2 u_origin, u_stir;
uniform ivec2 u_cell;

out vec4 fragColor;

void main() {
  vec2 p = gl_FragCoord.xy * u_perPixel + u_origin;
  int seed = seedAt(u_cell, u_seed);

  // The first arrow.
  vec2 first = vec2(fbm(p, u_layers, 2.0, u_gain, seed), fbm(p, u_layers, 2.0, u_gain, seed + 1));
  stage("plain", first.x);
  stage("first", first);

  // The second is read where the first points. Time stirs that place round.
  vec2 q = p + u_first * first + u_stir;
  vec2 second = vec2(fbm(q, u_layers, 2.0, u_gain, seed + 2), fbm(q, u_layers, 2.0, u_gain, seed + 3));
  stage("second", second);

  // The tone is read where the second points.
  vec2 r = p + u_second * second;
  float tone = clamp(0.5 + u_contrast * fbm(r, u_layers, 2.0, u_gain, seed + 4), 0.0, 1.0);
  stage("tone", tone);

  // The second arrow tints it, and streaks follow the tone.
  float tint = smoothstep(-0.1, 0.15, second.y);
  float streaked = tone + u_streakDepth * (cubic(abs(2.0 * fract(STREAKS * tone) - 1.0)) - 0.7);
  fragColor = vec4(ramp(u_darkest, mix(u_dark, u_tint, tint), u_light, u_lightest, streaked), 1.0);
}
