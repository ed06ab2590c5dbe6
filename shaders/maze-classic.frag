#version 300 es
precision highp float;
precision highp int;

#include "palette.glsl"
#include "passages.glsl"
#include "table.glsl"

const int UNSEEN = 0, WORKING = 1;
// A mark of our own, after the algorithms' three.
const int HEAD = 3;
// Widths, in cells.
const float THREAD = 0.2;
const float SPECK = 0.12;

uniform float u_passage;
uniform vec3 u_ground, u_ink, u_first, u_second, u_third, u_fourth;

// Carve, one move after another. Only the CPU can.
uniform int u_columns, u_rows;
uniform float u_pitch;
uniform vec2 u_corner;
uniform highp sampler2D u_maze;

out vec4 fragColor;

void main() {
  // Look the cell up.
  vec2 p = (gl_FragCoord.xy - u_corner) / u_pitch;
  ivec2 cell = ivec2(floor(p));
  fragColor = vec4(u_ground, 1.0);
  if (cell.x < 0 || cell.y < 0 || cell.x >= u_columns || cell.y >= u_rows) return;
  vec4 entry = cellAt(u_maze, cell);
  int sides = int(entry.x);
  int mark = int(entry.y);
  float tone = entry.z;
  int thread = int(entry.w);
  stage("sides", float(sides));
  stage("tone", tone);

  // Draw its passages. A cell that is not carved yet is a speck.
  vec2 ab = p - vec2(cell) - 0.5;
  float distance = passageDistance(ab, sides);
  stage("distance", distance);
  bool isRock = mark == UNSEEN || (sides == 0 && mark == WORKING);
  float passage = isRock ? 0.4 * lineCover(distance, SPECK, u_pitch) : lineCover(distance, u_passage, u_pitch);

  // Ink the solution or the walk, the cells being worked on, and the head.
  float inked = thread > 0 ? lineCover(passageDistance(ab, thread), THREAD, u_pitch) : 0.0;
  if (mark == WORKING) inked = max(inked, lineCover(length(ab), 0.5 * u_passage, u_pitch));
  if (mark == HEAD) inked = max(inked, lineCover(length(ab), 0.95, u_pitch));
  stage("inked", inked);

  vec3 heat = ramp(u_first, u_second, u_third, u_fourth, tone);
  fragColor = vec4(mix(mix(u_ground, heat, passage), u_ink, inked), 1.0);
}
