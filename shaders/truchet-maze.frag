#version 300 es
precision highp float;
precision highp int;

#include "truchet.glsl"

uniform vec2 u_resolution;
uniform bool u_smooth, u_joins;
uniform float u_shine;
uniform vec3 u_paper, u_lower, u_upper;

// From prepare.
uniform float u_side, u_w;
uniform vec2 u_origin;
uniform int u_tileSeed;

out vec4 fragColor;

// The tile: a band along the diagonal b = a, that reaches `w` to either side. All three are in pixels.
float band(float a, float b, float w, float side, bool isSmooth) {
  // Beyond the tile's corner, the band ends in a round cap.
  float beyond = abs(a + b - side) - side;
  if (beyond > 0.0) b = a + length(vec2(b - a, beyond));
  if (isSmooth) return smoothstep(a - w, a, b) - smoothstep(a, a + w, b);

  // Hard steps go half way up the slopes, and between two pixels.
  float reach = floor(w / 2.0) + 0.5;
  return step(a - reach, b) - step(a + reach, b);
}

void main() {
  // Find the cell, and the position in it.
  vec2 cell = floor((gl_FragCoord.xy + u_origin) / u_side);
  vec2 p = gl_FragCoord.xy + u_origin - cell * u_side;

  // Draw this cell's tile, then the three others at its nearest corner.
  vec2 towards = 2.0 * step(u_side, 2.0 * p) - 1.0;
  float ink = 0.0;
  for (int i = 0; i < (u_joins ? 4 : 1); i++) {
    vec2 d = vec2(i & 1, i >> 1) * towards;
    int orientation = randomOrientation(ivec2(cell + d), u_tileSeed);
    vec2 ab = orient(p - d * u_side, u_side, orientation);
    ink = max(ink, band(ab.x, ab.y, u_w, u_side, u_smooth));
    if (i == 0) {
      stage("orientation", float(orientation));
      stage("position", ab / u_side);
      stage("tile", ink);
    }
  }
  stage("joined", ink);

  // Colour it.
  float along = smoothstep(0.15, 0.85, (gl_FragCoord.x + gl_FragCoord.y) / (u_resolution.x + u_resolution.y));
  float crest = u_shine * smoothstep(0.75, 1.05, ink);
  fragColor = vec4(mix(mix(u_paper, mix(u_lower, u_upper, along), ink), vec3(1), crest), 1.0);
}
