#version 300 es
precision highp float;
precision highp int;

#include "hash.glsl"
#include "palette.glsl"
#include "passages.glsl"

const int SIDEWINDER = 1, DIVISION = 2;

uniform int u_algorithm, u_seed, u_columns, u_rows;
uniform float u_bias, u_passage, u_pitch;
uniform vec2 u_corner;
uniform vec3 u_ground, u_first, u_second, u_third, u_fourth;

out vec4 fragColor;

// A whole number below `count`, with no rounding by which the two sides could disagree about a wall.
int pick(int count, ivec2 cell, int seed) {
  return (int(hash(uint(seedAt(cell, seed))) >> 16) * count) >> 16;
}

// Binary tree and sidewinder: a coin says whether a cell opens east. The top row always does.
bool opensEast(int column, int row) {
  if (column < 0 || column == u_columns - 1) return false;
  return row == u_rows - 1 || random(ivec2(column, row), u_seed) < u_bias;
}

// Cells joined eastwards make a run, and one of them opens north: the last, or in sidewinder any.
int exitOfRun(int column, int row, bool isSidewinder) {
  int last = column;
  while (opensEast(last, row)) last++;
  if (!isSidewinder) return last;
  int first = column;
  while (opensEast(first - 1, row)) first--;
  return first + pick(last - first + 1, ivec2(first, row), u_seed + 1);
}

// The cell's open sides, and a tone for the place where its way north meets the top row.
vec2 byRuns(int column, int row, bool isSidewinder) {
  int sides = 0;
  if (opensEast(column, row)) sides |= 1;
  if (row < u_rows - 1 && exitOfRun(column, row, isSidewinder) == column) sides |= 2;
  if (opensEast(column - 1, row)) sides |= 4;
  if (row > 0 && exitOfRun(column, row - 1, isSidewinder) == column) sides |= 8;

  // A binary tree's right column is a corridor too.
  while (row < u_rows - 1 && (isSidewinder || column < u_columns - 1)) {
    column = exitOfRun(column, row, isSidewinder);
    if (isSidewinder || column < u_columns - 1) row++;
  }
  float place = float(column + u_rows - 1 - row) / float(u_columns + (isSidewinder ? 0 : u_rows));
  return vec2(sides, mix(place, random(ivec2(column, row), u_seed + 2), 0.4));
}

// Division cuts a room in two by a wall with one door, and so on. A cell follows only the halves that it is in.
vec2 byDivision(int column, int row) {
  int sides = 0;
  float tone = 0.5, spread = 0.4;
  int width = u_columns, height = u_rows, room = u_seed;
  while (width > 1 || height > 1) {
    bool isUpright = width > height;
    int across = isUpright ? column : row;
    int span = isUpright ? width : height;
    int cut = 1 + pick(span - 1, ivec2(1, 0), room);
    bool isAtDoor = (isUpright ? row : column) == pick(isUpright ? height : width, ivec2(2, 0), room);
    if (isAtDoor && across == cut - 1) sides |= isUpright ? 1 : 2;
    if (isAtDoor && across == cut) sides |= isUpright ? 4 : 8;

    // Step into the half, and count from its corner.
    int part = across < cut ? 0 : 1;
    if (isUpright) {
      column -= part * cut;
      width = part == 0 ? cut : span - cut;
    } else {
      row -= part * cut;
      height = part == 0 ? cut : span - cut;
    }
    room = int(hash(uint(seedAt(ivec2(3, part), room))));
    tone += (float(part) + random(ivec2(0), room) - 1.0) * spread;
    spread *= 0.85;
  }
  return vec2(sides, tone);
}

void main() {
  // Find the cell.
  vec2 p = (gl_FragCoord.xy - u_corner) / u_pitch;
  ivec2 cell = ivec2(floor(p));
  fragColor = vec4(u_ground, 1.0);
  if (cell.x < 0 || cell.y < 0 || cell.x >= u_columns || cell.y >= u_rows) return;
  stage("coin", random(cell, u_seed));

  // Work out its walls, alone.
  vec2 found = u_algorithm == DIVISION
    ? byDivision(cell.x, cell.y)
    : byRuns(cell.x, cell.y, u_algorithm == SIDEWINDER);
  int sides = int(found.x);
  float tone = found.y;
  stage("sides", float(sides));
  stage("tone", tone);

  // Draw its passages.
  float distance = passageDistance(p - vec2(cell) - 0.5, sides);
  stage("distance", distance);
  float passage = lineCover(distance, u_passage, u_pitch);
  fragColor = vec4(mix(u_ground, ramp(u_first, u_second, u_third, u_fourth, tone), passage), 1.0);
}
