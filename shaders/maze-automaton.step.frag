#version 300 es
precision highp float;
precision highp int;

#include "hash.glsl"
#include "table.glsl"

// A cell's numbers.
const int ALIVE = 0, BORN = 1;

// A shader has no text, so it gets the rule as two sets of bits.
uniform int u_birth, u_survival;
uniform int u_generation, u_columns, u_rows, u_soupSquared, u_seed;
uniform float u_density;
uniform highp sampler2D u_grid;

out vec4 next;

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);

  // Start with a disc of soup.
  if (u_generation == 0) {
    ivec2 away = 2 * cell + 1 - ivec2(u_columns, u_rows);
    bool isInSoup = away.x * away.x + away.y * away.y < u_soupSquared;
    next = vec4(isInSoup && random(cell, u_seed) < u_density, 0, 0, 0);
    return;
  }

  // Count the neighbours, and look the count up in the rule.
  vec4 entry = cellAt(u_grid, cell);
  float was = entry[ALIVE];
  float neighbours = sumAround(u_grid, cell, 1.0, 1.0)[ALIVE];
  float alive = float(((was == 1.0 ? u_survival : u_birth) >> int(neighbours)) & 1);
  next = vec4(alive, alive > was ? float(u_generation) : entry[BORN], neighbours, 0);
}
