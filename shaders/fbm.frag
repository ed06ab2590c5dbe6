#version 300 es
precision highp float;
precision highp int;

#include "gradient-noise.glsl"

// The mean of |noise|. A faded octave must leave this behind, or turbulence would darken with distance.
const float MEAN_FOLD = 0.14;

const int TURBULENCE = 1, RIDGED = 2;
const int WHOLE_COORDINATES = 2, NOT_DIVIDED = 3;

uniform int u_style, u_mistake;
uniform float u_contrast;
uniform vec3 u_low, u_middle, u_high;

// Each layer's frequency is the last one's times lacunarity, and its weight the last one's times gain.
uniform int u_visibleOctaves, u_octaveSeed[10];
uniform vec2 u_frequency[10], u_origin[10];
uniform ivec2 u_period[10];
uniform float u_weight[10], u_amplitudeSum;

out vec4 fragColor;

void main() {
  // Add the layers.
  float total = 0.0;
  for (int i = 0; i < u_visibleOctaves; i++) {
    vec2 p = gl_FragCoord.xy * u_frequency[i] + u_origin[i];
    if (u_mistake == WHOLE_COORDINATES) p = floor(p);
    float layer = tiledGradientNoise(p, u_period[i], u_octaveSeed[i]);
    if (u_style == TURBULENCE) layer = abs(layer) - MEAN_FOLD;
    if (u_style == RIDGED) layer = MEAN_FOLD - abs(layer);
    if (i == 0) stage("first", layer);
    stage("last", layer);
    total += layer * u_weight[i];
  }
  float sum = 0.5 + 0.5 * total;
  if (u_mistake == NOT_DIVIDED) sum *= u_amplitudeSum;
  stage("sum", sum);

  // Stretch, and colour.
  float tone = clamp(0.5 + (sum - 0.5) * u_contrast, 0.0, 1.0);
  stage("tone", tone);
  float lower = smoothstep(-0.1, 0.6, tone);
  float upper = smoothstep(0.4, 1.1, tone);
  fragColor = vec4(mix(mix(u_low, u_middle, lower), u_high, upper), 1.0);
}
