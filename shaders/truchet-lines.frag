#version 300 es
precision highp float;
precision highp int;

#include "palette.glsl"
#include "truchet.glsl"

const int CIRCULAR = 0;

uniform int u_shape;
uniform bool u_smooth;
uniform vec3 u_paper, u_first, u_second, u_third, u_fourth;

// Lines cross each side evenly spaced, and symmetric about its middle.
uniform float u_side, u_spacing, u_inner, u_reach, u_rim;
uniform vec2 u_origin;
uniform int u_tileSeed;

out vec4 fragColor;

// How much of a pixel lies under a fan of lines, `spacing` apart from `inner` on. All are in pixels.
float fan(float radius, float inner, float spacing, float reach, bool isSmooth) {
  float away = abs(mod(radius - inner + spacing / 2.0, spacing) - spacing / 2.0);
  float line = paintedShare(away - reach, isSmooth) - paintedShare(away + reach, isSmooth);
  // In a narrow gap, the next line reaches into the pixel too.
  return min(line + paintedShare(spacing - away - reach, isSmooth), 1.0);
}

void main() {
  // Find the cell, and the position in its oriented tile, in pixels.
  ivec2 cell = ivec2(floor((gl_FragCoord.xy + u_origin) / u_side));
  int orientation = randomOrientation(cell, u_tileSeed);
  vec2 ab = orient(gl_FragCoord.xy + u_origin - vec2(cell) * u_side, u_side, orientation);

  // Two fans. Diagonal ones meet in the middle; round ones overlap.
  bool isRound = u_shape == CIRCULAR;
  float near = isRound ? length(ab) : ab.x + ab.y;
  float far = isRound ? length(u_side - ab) : 2.0 * u_side - ab.x - ab.y;
  float front = paintedShare(near - (isRound ? u_rim : u_side), u_smooth);
  float radius = mix(far, near, front) / u_side;
  stage("radius", radius);
  stage("front", front);
  float ink = mix(
    fan(far, u_inner, u_spacing, u_reach, u_smooth),
    fan(near, u_inner, u_spacing, u_reach, u_smooth),
    front);
  stage("ink", ink);

  // The fans' corners are all black or all white on a chessboard.
  float height = ((cell.x + cell.y + swapsDiagonals(orientation)) & 1) == 1 ? radius : 1.0 - radius;
  stage("height", height);

  // Colour it. A round fan casts a shadow on the one behind, which fades towards the border.
  float inland = smoothstep(0.0, 0.3, min(u_side - ab.x, u_side - ab.y) / u_side);
  float shadow = isRound ? 0.6 * (1.0 - front) * inland * (1.0 - smoothstep(0.0, 0.25, (near - u_rim) / u_side)) : 0.0;
  float paint = ink * (1.0 - shadow);
  fragColor = vec4(mix(u_paper, ramp(u_first, u_second, u_third, u_fourth, height), paint), 1.0);
}
