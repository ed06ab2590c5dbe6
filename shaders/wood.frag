#version 300 es
precision highp float;
precision highp int;

#include "wood.glsl"

const float TURN = 6.2831853;
// How far fibres push the growth lines, in turns.
const float FRAY = 0.12;

const int SINE = 1;

uniform vec2 u_resolution;
uniform int u_seed, u_hash;
uniform float u_warp, u_fibres;
uniform vec3 u_dark, u_light;

// To tile, the noise and the wave must each fit into the picture a whole number of times.
uniform vec2 u_cells;
uniform float u_wave;
uniform ivec3 u_period;

out vec4 fragColor;

// The folk hash. It magnifies sin's error 43758 times, and every GPU's sin errs differently.
float sineHash(float x, float y) {
  return fract(sin(12.9898 * x + 4.1414 * y) * 43758.5453);
}

// Value noise, on the folk hash or on the integer one.
float grainNoise(vec2 p, ivec2 period, bool isSine, int seed) {
  if (!isSine) return tiledValueNoise(p, period, seed);
  vec2 low = vec2(wrap(ivec2(floor(p)), period));
  vec2 high = vec2(wrap(ivec2(low) + 1, period));
  return blendCorners(
    sineHash(low.x, low.y), sineHash(high.x, low.y), sineHash(low.x, high.y), sineHash(high.x, high.y), fract(p));
}

void main() {
  float across = gl_FragCoord.x / u_resolution.x;
  float along = gl_FragCoord.y / u_resolution.y;
  bool isSine = u_hash == SINE;

  // Stretched noise.
  float noise = grainNoise(vec2(along, across) * u_cells, u_period.xy, isSine, u_seed);
  stage("noise", noise);

  // Stripes, pushed aside.
  float phase = across * u_wave + noise * u_warp;
  float rings = sin(phase);
  stage("rings", rings);
  float tone = woodTone(rings);
  stage("tone", tone);

  // Fine detail. The phase a pixel further on tells where growth lines crowd too closely to draw.
  float light = 1.0;
  if (u_fibres > 0.0) {
    float pixel = 1.0 / u_resolution.x;
    float next = grainNoise(vec2(along, across + pixel) * u_cells, u_period.xy, isSine, u_seed);
    float blur = abs(pixel * u_wave + (next - noise) * u_warp) / TURN;
    float fibres = woodFibres(vec2(across, along), pixel, u_seed);
    float years = woodYears(phase / TURN + FRAY * fibres, along, blur, u_period.z, u_seed);
    stage("years", years);
    stage("fibres", fibres);
    tone = mix(tone, 0.3 + 0.55 * tone + years + fibres, u_fibres);
    light += 0.45 * u_fibres * (years + fibres);
  }

  fragColor = vec4(clamp(mix(u_dark, u_light, tone) * light, 0.0, 1.0), 1.0);
}
