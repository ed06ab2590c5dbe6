#version 300 es
precision highp float;
precision highp int;

#include "table.glsl"

uniform vec2 u_resolution;
uniform sampler2D u_tones, u_diffused;
uniform int u_pitch, u_levels, u_bits;
uniform float u_split;
uniform vec3 u_ink, u_paper;

out vec4 fragColor;

// Tones are whole numbers up to this, so that both sides round them alike.
const float WHITE = 255.0;

// Bryce Bayer's matrix: the turn of a cell in a square with a side of 2^bits, from its coordinates' bits.
int bayer(ivec2 cell, int bits) {
  int turn = 0;
  for (int bit = 0; bit < bits; bit++) turn = 4 * turn + 2 * (((cell.x ^ cell.y) >> bit) & 1) + ((cell.y >> bit) & 1);
  return turn;
}

void main() {
  // Find the dot, and its tone.
  ivec2 cell = ivec2(gl_FragCoord.xy) / u_pitch;
  vec3 tone = cellAt(u_tones, cell).rgb;
  stage("tone", tone);

  // Its place alone gives its threshold.
  float turns = float(1 << (2 * u_bits));
  float threshold = (float(bayer(cell, u_bits)) + 0.5) / turns;
  stage("threshold", threshold);

  // Add the threshold, and round down.
  float gaps = float(u_levels - 1);
  vec3 ordered = floor(tone * gaps / WHITE + threshold) / gaps;
  stage("ordered", ordered);

  // The other way cannot be worked out here, so look it up.
  vec3 diffused = clamp(cellAt(u_diffused, cell).rgb, 0.0, 1.0);
  stage("diffused", diffused);

  float x = gl_FragCoord.x;
  vec3 shown = x < u_split * u_resolution.x ? ordered : diffused;
  vec3 inked = mix(u_ink, u_paper, shown);
  bool isDivide = u_split > 0.0 && u_split < 1.0 && abs(x - u_split * u_resolution.x) < 1.0;
  fragColor = vec4(isDivide ? u_paper : inked, 1.0);
}
