#version 300 es
precision highp float;
precision highp int;

// One round of Borůvka's algorithm. A pixel can write only itself, so a region cannot simply collect its lightest
// wall. But a walk with one hand on the wall passes every entry of a region and comes back, and news can be read
// from along that ring. Each pass looks HOPS times as far as the last, so that a few go all the way round.

#include "hash.glsl"

// The grid has an entry for each side of each cell, and entry 4 × cell + side holds these numbers:
// the round in which that wall opened, or 0; the region's lowest entry; and how far off that is, along the wall.
const int ROUND = 0, REGION = 1, WAY = 2;
// Between passes it also holds the lightest way out that it has heard of, and the first entry that it has not heard from.
const int LIGHTEST = 2, AHEAD = 3;
const int HOPS = 8;
const int NONE = -1;

uniform int u_generation, u_pass, u_jumps, u_columns, u_rows, u_seed;
uniform highp sampler2D u_grid;

out vec4 next;

// A wall is named by its east or north entry. The hash is one to one, so no two walls weigh the same.
uint weightOf(int wall) {
  return hash(uint(wall) + hash(uint(u_seed)));
}

ivec4 entryAt(int at) {
  int row = at / (4 * u_columns);
  return ivec4(texelFetch(u_grid, ivec2(at - row * 4 * u_columns, row), 0));
}

// The entry for the other face of the same wall.
int behind(ivec2 texel) {
  int side = texel.x & 3;
  ivec2 cell = ivec2(texel.x >> 2, texel.y) + ivec2(side == 0, side == 1) - ivec2(side == 2, side == 3);
  if (cell.x < 0 || cell.y < 0 || cell.x >= u_columns || cell.y >= u_rows) return NONE;
  return 4 * (cell.y * u_columns + cell.x) + (side ^ 2);
}

// The walk goes through a wall if it is open, and then turns to the next side.
int onwards(int at, int other, bool isOpen) {
  int from = isOpen ? other : at;
  return (from & ~3) | ((from + 1) & 3);
}

// Keeps the lightest way out among the entries ahead.
ivec4 hearOfWalls(ivec4 entry) {
  for (int hop = 1; hop < HOPS; hop++) {
    ivec4 news = entryAt(entry[AHEAD]);
    if (news[LIGHTEST] != NONE && (entry[LIGHTEST] == NONE || weightOf(news[LIGHTEST]) < weightOf(entry[LIGHTEST])))
      entry[LIGHTEST] = news[LIGHTEST];
    entry[AHEAD] = news[AHEAD];
  }
  return entry;
}

// Keeps the lowest of the entries ahead, each of which speaks for a stretch of the walk.
ivec4 hearOfRegions(ivec4 entry, int jump) {
  int stretch = 1;
  for (int i = 0; i < jump; i++) stretch *= HOPS;
  for (int hop = 1; hop < HOPS; hop++) {
    ivec4 news = entryAt(entry[AHEAD]);
    if (news[REGION] < entry[REGION]) {
      entry[REGION] = news[REGION];
      entry[WAY] = hop * stretch + news[WAY];
    }
    entry[AHEAD] = news[AHEAD];
  }
  return entry;
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  int at = texel.y * 4 * u_columns + texel.x;
  int other = behind(texel);
  int wall = min(at, other);
  ivec4 entry = ivec4(texelFetch(u_grid, texel, 0));

  if (u_pass == 0) {
    // Each entry offers its own wall, if that leads to another region.
    entry[LIGHTEST] = other != NONE && entryAt(other)[REGION] != entry[REGION] ? wall : NONE;
    entry[AHEAD] = onwards(at, other, entry[ROUND] > 0);
  } else if (u_pass <= u_jumps) {
    entry = hearOfWalls(entry);
  } else if (u_pass == u_jumps + 1) {
    // A wall opens if the region on either face chose it. The regions have grown, and need new names.
    if (other != NONE && (entry[LIGHTEST] == wall || entryAt(other)[LIGHTEST] == wall)) entry[ROUND] = u_generation;
    entry = ivec4(entry[ROUND], at, 0, onwards(at, other, entry[ROUND] > 0));
  } else {
    entry = hearOfRegions(entry, u_pass - u_jumps - 2);
    if (u_pass == 2 * u_jumps + 1) entry[AHEAD] = 0;
  }
  next = vec4(entry);
}
