#version 300 es
precision highp float;
precision highp int;

#include "angle.glsl"
#include "distance.glsl"
#include "palette.glsl"
#include "table.glsl"
#include "truchet.glsl"

const float CLASSES = 10.0;

uniform bool u_smooth, u_dots;
uniform vec3 u_paper, u_light, u_dark, u_first, u_second, u_third, u_fourth;

// Every way is a left and a right tile, turned by some quarter turns: (quarters, left, right, class from 1).
uniform highp sampler2D u_pairs;
uniform float u_slot, u_side, u_reach;
uniform vec2 u_corner, u_direction;

out vec4 fragColor;

// The half-painted tile, whose corner is the origin.
float tile(vec2 p, float side, int orientation, bool isSmooth) {
  vec2 ab = orient(p, side, orientation);
  return paintedShare(ab.x - ab.y, isSmooth);
}

void main() {
  // Find the slot, and the position from its middle, in pixels.
  ivec2 cell = ivec2(floor((gl_FragCoord.xy - u_corner) / u_slot));
  vec2 p = gl_FragCoord.xy - u_corner - (vec2(cell) + 0.5) * u_slot;
  vec4 way = cellAt(u_pairs, cell);
  float kind = way.w;
  stage("class", kind);
  if (kind == 0.0) {
    fragColor = vec4(u_paper, 1.0);
    return;
  }

  // A card runs on into a neighbouring slot of the same class.
  bool runsOn = cellAt(u_pairs, cell + ivec2(sign(p.x), 0)).w == kind;
  float card = paintedShare(boxDistance(vec2(runsOn ? 0.0 : p.x, p.y), vec2(u_reach), u_side / 4.0), u_smooth);

  // Turn with time, then by the pair's own quarter turns.
  int quarters = int(way.x);
  vec2 s = turned(p, u_direction);
  vec2 q = ((quarters & 1) != 0 ? vec2(s.y, -s.x) : s) * ((quarters & 2) != 0 ? -1.0 : 1.0);
  stage("position", q / u_side);

  // Draw the two tiles.
  float pair = paintedShare(max(abs(q.x) - u_side, abs(q.y) - u_side / 2.0), u_smooth);
  stage("pair", pair);
  float left = tile(q + vec2(u_side, u_side / 2.0), u_side, int(way.y), u_smooth);
  float right = tile(q + vec2(0, u_side / 2.0), u_side, int(way.z), u_smooth);
  float lit = pair > 0.0 ? mix(right, left, paintedShare(q.x, u_smooth)) : 0.0;
  stage("lit", lit * pair);

  // Colour it, with a dot beside the first tile.
  float spot = circleDistance(q - vec2(-0.5, 0.75) * u_side, u_side / 9.0);
  float paint = max(pair, u_dots ? paintedShare(spot, u_smooth) : 0.0);
  float hue = (kind - 1.0) / (CLASSES - 1.0);
  vec3 ground = mix(u_paper, ramp(u_first, u_second, u_third, u_fourth, hue), card);
  fragColor = vec4(mix(ground, mix(u_dark, u_light, lit), paint), 1.0);
}
