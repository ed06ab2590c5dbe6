#version 300 es
precision highp float;
precision highp int;

#include "distance.glsl"
#include "palette.glsl"
#include "value-noise.glsl"

uniform int u_seed;
uniform float u_gap, u_rounding, u_dome, u_mottle;
uniform vec3 u_border, u_darkest, u_dark, u_light, u_lightest;

// Every site goes round its own ellipse, which this keeps inside its square.
uniform float u_perPixel;
uniform vec2 u_origin, u_swing;
uniform ivec2 u_cell;

out vec4 fragColor;

// Where a cell's site lies, in 0..1. Two bytes of the hash set its swing along each axis.
vec2 siteIn(uint bits) {
  vec4 bytes = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0 - 0.5;
  return 0.5 + bytes.xz * u_swing.x + bytes.yw * u_swing.y;
}

void main() {
  vec2 p = gl_FragCoord.xy * u_perPixel + u_origin;
  int square = seedAt(u_cell + ivec2(floor(p)), u_seed);
  vec2 f = fract(p);

  // Find the nearest of nine sites.
  float least = 9.0;
  vec2 site = vec2(0);
  int owner = 0;
  for (int row = -1; row <= 1; row++) {
    for (int column = -1; column <= 1; column++) {
      int id = seedAt(ivec2(column, row), square);
      vec2 other = vec2(column, row) + siteIn(hash(uint(id))) - f;
      float squared = dot(other, other);
      if (squared < least) {
        least = squared;
        site = other;
        owner = id;
      }
    }
  }
  float tone = random(ivec2(0), ~owner);
  stage("nearest", sqrt(least));
  stage("tone", tone);

  // Find the nearest of the lines that lie halfway to the other eight.
  float edge = 9.0;
  for (int row = -1; row <= 1; row++) {
    for (int column = -1; column <= 1; column++) {
      int id = seedAt(ivec2(column, row), square);
      if (id == owner) continue;
      vec2 other = vec2(column, row) + siteIn(hash(uint(id))) - f;
      float apart = max(length(other - site), 0.001);
      edge = smoothMin(edge, (dot(other, other) - least) / (2.0 * apart), u_rounding);
    }
  }
  float pane = smoothstep(u_gap, u_gap + 1.5 * u_perPixel, edge);
  stage("edge", edge);
  stage("pane", pane);

  // Light shines through the middle of each pane.
  float streak = valueNoise(vec2(3.0 * site.x + 6.0 * site.y, 2.0 * site.x - site.y), owner) - 0.5;
  float rim = 1.0 - smoothstep(-0.3, 0.3, edge - u_gap);
  float shade = 1.0 + u_dome * (0.15 - 1.3 * rim - 0.5 * least) + 0.3 * u_mottle * streak;

  vec3 glass = ramp(u_darkest, u_dark, u_light, u_lightest, tone + 0.2 * u_mottle * streak);
  fragColor = vec4(mix(u_border, clamp(glass * shade, 0.0, 1.0), pane), 1.0);
}
