#version 300 es
precision highp float;
precision highp int;

#include "truchet.glsl"

const int DIAMONDS = 1, PINWHEELS = 2, CHEVRONS = 3, LOZENGES = 4, HOURGLASSES = 5;

uniform int u_arrangement;
uniform bool u_smooth;
uniform float u_variety;
uniform vec3 u_light, u_dark, u_accent;

// From prepare.
uniform float u_side;
uniform vec2 u_origin;
uniform int u_tileSeed;

out vec4 fragColor;

// Each arrangement is a rule from a cell to an orientation. `^` does one flip after another.
int arrange(int arrangement, ivec2 cell, int seed) {
  int diamonds = ((cell.x & 1) * MIRROR_X) ^ ((cell.y & 1) * MIRROR_Y);
  int pinwheels = ((cell.y & 1) * MIRROR_X) ^ ((cell.x & 1) * MIRROR_Y);
  int stripes = ((cell.x + cell.y) & 1) * HALF_TURN;
  int checks = (((cell.x >> 1) + (cell.y >> 1)) & 1) * HALF_TURN;
  // Blocks of four tiles, mirrored. Each mirror also shifts the stripes by one.
  int foldX = ((cell.x >> 2) & 1) * MIRROR_Y;
  int foldY = ((cell.y >> 2) & 1) * MIRROR_X;

  if (arrangement == DIAMONDS) return diamonds;
  if (arrangement == PINWHEELS) return pinwheels;
  if (arrangement == CHEVRONS) return stripes ^ foldX;
  if (arrangement == LOZENGES) return stripes ^ foldX ^ foldY;
  if (arrangement == HOURGLASSES) return diamonds ^ checks;
  return randomOrientation(cell, seed);
}

void main() {
  // Find the cell, and the position in its oriented tile, in pixels.
  ivec2 cell = ivec2(floor((gl_FragCoord.xy + u_origin) / u_side));
  int orientation = arrange(u_arrangement, cell, u_tileSeed);
  stage("orientation", float(orientation));
  vec2 ab = orient(gl_FragCoord.xy + u_origin - vec2(cell) * u_side, u_side, orientation);
  stage("position", ab / u_side);

  // Paint one half.
  float lit = paintedShare(ab.x - ab.y, u_smooth);
  stage("lit", lit);

  // Colour it. Squaring keeps most tiles dark.
  float firing = random(cell, u_tileSeed + 1);
  float glaze = firing * firing * u_variety;
  stage("glaze", glaze);
  fragColor = vec4(mix(mix(u_dark, u_accent, glaze), u_light, lit), 1.0);
}
