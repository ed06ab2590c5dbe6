#version 300 es
precision highp float;
precision highp int;

#include "truchet.glsl"

uniform float u_thickness, u_shadow;
uniform bool u_smooth, u_regions;
uniform vec3 u_ink, u_paper, u_second;

// From prepare.
uniform float u_side;
uniform vec2 u_origin;
uniform int u_tileSeed;

out vec4 fragColor;

void main() {
  // Find the cell, and the position in its oriented tile, in pixels.
  ivec2 cell = ivec2(floor((gl_FragCoord.xy + u_origin) / u_side));
  int orientation = randomOrientation(cell, u_tileSeed);
  vec2 ab = orient(gl_FragCoord.xy + u_origin - vec2(cell) * u_side, u_side, orientation);
  stage("position", ab / u_side);

  // The line is the disc inside its outer edge, less the disc inside its inner edge.
  float radius = min(length(ab), length(u_side - ab));
  stage("radius", radius / u_side);
  float outside = radius - u_side / 2.0;
  float reach = u_thickness * u_side / 2.0;
  float line = paintedShare(outside - reach, u_smooth) - paintedShare(outside + reach, u_smooth);
  stage("line", line);

  // The arcs' corners are all black or all white on a chessboard.
  int isBlack = (cell.x + cell.y + swapsDiagonals(orientation)) & 1;
  float region = u_regions ? abs(float(isBlack) - paintedShare(outside, u_smooth)) : 0.0;
  stage("region", region);

  // Colour it.
  float gap = (abs(outside) - reach) / u_side;
  float light = 1.0 - u_shadow * (1.0 - smoothstep(-0.15, 0.2, gap));
  fragColor = vec4(mix(mix(u_paper, u_second, region) * light, u_ink, line), 1.0);
}
