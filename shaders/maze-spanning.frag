#version 300 es
precision highp float;
precision highp int;

#include "hash.glsl"
#include "palette.glsl"
#include "passages.glsl"
#include "table.glsl"

// The grid has an entry for each side of each cell. maze-spanning.step.frag works out its numbers.
const int ROUND = 0, REGION = 1, WAY = 2;
const int EAST = 0, NORTH = 1;

uniform int u_steps, u_seed, u_columns, u_rows;
uniform float u_passage, u_pitch;
uniform vec2 u_corner;
uniform vec3 u_ground, u_ink, u_first, u_second, u_third, u_fourth;
uniform highp sampler2D u_grid;

out vec4 fragColor;

// A wall is named by its east or north entry. The hash is one to one, so no two walls weigh the same.
uint weightOf(int wall) {
  return hash(uint(wall) + hash(uint(u_seed)));
}

void main() {
  // Find the cell.
  vec2 p = (gl_FragCoord.xy - u_corner) / u_pitch;
  ivec2 cell = ivec2(floor(p));
  fragColor = vec4(u_ground, 1.0);
  if (cell.x < 0 || cell.y < 0 || cell.x >= u_columns || cell.y >= u_rows) return;
  int wall = 4 * (cell.y * u_columns + cell.x);
  stage("weight", vec2(weightOf(wall + EAST), weightOf(wall + NORTH)) / 4294967296.0);

  // Gather its four entries.
  int sides = 0, newSides = 0, latest = 0;
  float way = 1.0;
  for (int side = 0; side < 4; side++) {
    vec4 entry = cellAt(u_grid, ivec2(4 * cell.x + side, cell.y));
    int opened = int(entry[ROUND]);
    if (opened > 0) sides |= 1 << side;
    if (opened > 0 && opened == u_steps) newSides |= 1 << side;
    latest = max(latest, opened);
    way = min(way, entry[WAY] / float(4 * u_columns * u_rows));
  }
  float region = random(ivec2(cellAt(u_grid, ivec2(4 * cell.x, cell.y))[REGION], 0), u_seed);
  float tone = abs(2.0 * fract(region + way) - 1.0);
  stage("round", float(latest));
  stage("way", way);
  stage("tone", tone);

  // Draw its passages, and ink the new ones.
  vec2 ab = p - vec2(cell) - 0.5;
  float passage = lineCover(passageDistance(ab, sides), u_passage, u_pitch);
  float inked = newSides > 0 ? lineCover(passageDistance(ab, newSides), 0.4 * u_passage, u_pitch) : 0.0;
  vec3 colour = ramp(u_first, u_second, u_third, u_fourth, tone);
  fragColor = vec4(mix(mix(u_ground, colour, passage), u_ink, inked), 1.0);
}
