#version 300 es
precision highp float;
precision highp int;

#include "hash.glsl"
#include "table.glsl"

// A cell's numbers: the food A, the creature B that eats it, and how B changed in the last step.
const int A = 0, B = 1;
const float DIFFUSION_A = 0.3;
const float DIFFUSION_B = 0.15;
// The time that one step covers. Much more, and the grid would oscillate.
const float TICK = 2.5;

uniform int u_generation, u_columns, u_rows, u_cells, u_seed;
uniform float u_feed, u_kill, u_spread, u_seeding;
uniform highp sampler2D u_grid;

out vec4 next;

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);

  // Start with food everywhere, and B in a few blocks.
  if (u_generation == 0) {
    bool isSeeded = random(cell >> 2, u_seed) < u_seeding;
    next = isSeeded ? vec4(0.5, 0.2 + 0.2 * random(cell, u_seed + 1), 0, 0) : vec4(1, 0, 0, 0);
    return;
  }

  // Each chemical flows towards the weighted mean of the eight neighbours.
  vec2 now = cellAt(u_grid, cell).xy;
  float a = now[A], b = now[B];
  vec2 flow = vec2(DIFFUSION_A, DIFFUSION_B) * (sumAround(u_grid, cell, 0.2, 0.05).xy - now);

  // React, feed and decay.
  float outwards = min(length(vec2(2 * cell + 1 - ivec2(u_columns, u_rows))) / float(u_cells), 1.0);
  float eaten = a * b * b;
  float changeA = flow[A] - eaten + u_feed * (1.0 - a);
  float changeB = flow[B] + eaten - (u_feed + u_kill + u_spread * outwards) * b;
  next = vec4(clamp(now + TICK * vec2(changeA, changeB), 0.0, 1.0), TICK * changeB, 0);
}
