#version 300 es
precision highp float;
precision highp int;

#include "distance.glsl"
#include "hash.glsl"
#include "palette.glsl"

uniform float u_gap, u_variety, u_roundness;
uniform vec3 u_ground, u_darkest, u_dark, u_light, u_lightest;

// Whole cells of the offset and whole turns of the clock go into the seed, so both may grow without limit.
uniform float u_side, u_clock;
uniform vec2 u_margin;
uniform int u_seeds[2];

out vec4 fragColor;

// A cell's random number. At each whole `clock` it has just faded into a new one.
float changing(ivec2 cell, float clock, int seed) {
  int turn = int(floor(clock));
  float change = smoothstep(0.85, 1.0, clock - float(turn));
  return mix(random3d(ivec3(cell, turn), seed), random3d(ivec3(cell, turn + 1), seed), change);
}

void main() {
  // Find the cell.
  ivec2 cell = ivec2(floor((gl_FragCoord.xy - u_margin) / u_side));
  int seed = u_seeds[1];
  stage("counter", float(uint(seedAt(cell, seed)) >> 8) / 16777216.0);

  // Hash it, once for each thing that chance decides. Every cell keeps its own time.
  float clock = u_clock + random(cell, u_seeds[0]);
  float tone = changing(cell, clock, seed);
  float fill = max(1.0 - u_variety * changing(cell, clock, seed + 1), 0.0);
  float rounding = min(u_roundness * changing(cell, clock, seed + 2), 1.0);
  stage("tone", tone);
  stage("fill", fill);

  // Draw a square with round corners, measuring in pixels.
  float reach = 0.5 * u_side * (1.0 - u_gap) * fill;
  vec2 p = gl_FragCoord.xy - u_margin - (vec2(cell) + 0.5) * u_side;
  float outside = boxDistance(p, vec2(reach), reach * rounding);
  float tile = clamp(0.5 - outside, 0.0, min(2.0 * reach, 1.0));
  stage("tile", tile);

  fragColor = vec4(mix(u_ground, ramp(u_darkest, u_dark, u_light, u_lightest, tone), tile), 1.0);
}
