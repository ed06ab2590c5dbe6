#version 300 es
precision highp float;
precision highp int;

#include "palette.glsl"
#include "passages.glsl"
#include "table.glsl"
#include "wrap.glsl"

// A cell's numbers. maze-automaton.step.frag works them out.
const int ALIVE = 0, BORN = 1, NEIGHBOURS = 2;

uniform int u_span, u_columns, u_rows;
uniform float u_thickness, u_pitch;
uniform vec2 u_corner;
uniform vec3 u_ground, u_first, u_second, u_third, u_fourth;
uniform highp sampler2D u_grid;

out vec4 fragColor;

void main() {
  // Look the cell up.
  vec2 p = (gl_FragCoord.xy - u_corner) / u_pitch;
  ivec2 cell = wrap(ivec2(floor(p)), ivec2(u_columns, u_rows));
  vec4 entry = cellAt(u_grid, cell);
  float alive = entry[ALIVE];
  float born = min(entry[BORN] / float(u_span), 1.0);
  stage("neighbours", entry[NEIGHBOURS]);
  stage("alive", alive);
  stage("born", born);

  // Join it to the live cells beside it.
  int sides = int(
    wrappedCellAt(u_grid, cell + ivec2(1, 0))[ALIVE] +
    wrappedCellAt(u_grid, cell + ivec2(0, 1))[ALIVE] * 2.0 +
    wrappedCellAt(u_grid, cell - ivec2(1, 0))[ALIVE] * 4.0 +
    wrappedCellAt(u_grid, cell - ivec2(0, 1))[ALIVE] * 8.0);
  float distance = alive == 1.0 ? passageDistance(fract(p) - 0.5, sides) : 1.0;
  stage("distance", distance);
  float wall = lineCover(distance, u_thickness, u_pitch);
  fragColor = vec4(mix(u_ground, ramp(u_first, u_second, u_third, u_fourth, born), wall), 1.0);
}
