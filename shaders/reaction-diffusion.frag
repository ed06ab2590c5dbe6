#version 300 es
precision highp float;
precision highp int;

#include "palette.glsl"
#include "table.glsl"
#include "wrap.glsl"

// A cell's numbers. reaction-diffusion.step.frag works them out.
const int A = 0, B = 1, GROWTH = 2;

uniform int u_cells, u_columns, u_rows, u_longer;
uniform float u_relief;
uniform vec3 u_first, u_second, u_third, u_fourth;
uniform highp sampler2D u_grid;

out vec4 fragColor;

// The cubic B-spline: what a cell that is `d` away counts for, and the slope of that.
float spline(float d) {
  float outer = max(2.0 - abs(d), 0.0), inner = max(1.0 - abs(d), 0.0);
  return (outer * outer * outer - 4.0 * inner * inner * inner) / 6.0;
}

float splineSlope(float d) {
  float outer = max(2.0 - abs(d), 0.0), inner = max(1.0 - abs(d), 0.0);
  return sign(d) * (4.0 * inner * inner - outer * outer) / 2.0;
}

void main() {
  // Find the cell, by whole numbers, since many pixels can lie exactly between two.
  ivec2 cell = ivec2(gl_FragCoord.xy) * u_cells / u_longer;
  stage("a", cellAt(u_grid, cell)[A]);
  stage("b", cellAt(u_grid, cell)[B]);
  stage("growth", cellAt(u_grid, cell)[GROWTH]);

  // Smooth B over the sixteen nearest cells, and take its slope.
  vec2 p = gl_FragCoord.xy * float(u_cells) / float(u_longer);
  ivec2 first = ivec2(floor(p - 1.5));
  float height = 0.0;
  vec2 slope = vec2(0.0);
  for (int j = first.y; j < first.y + 4; j++) {
    float rowHeight = 0.0, rowSlope = 0.0;
    for (int i = first.x; i < first.x + 4; i++) {
      float b = cellAt(u_grid, wrap(ivec2(i, j), ivec2(u_columns, u_rows)))[B];
      rowHeight += b * spline(p.x - float(i) - 0.5);
      rowSlope += b * splineSlope(p.x - float(i) - 0.5);
    }
    float weight = spline(p.y - float(j) - 0.5);
    height += rowHeight * weight;
    slope += vec2(rowSlope * weight, rowHeight * splineSlope(p.y - float(j) - 0.5));
  }
  stage("height", height);

  // Light it, and colour it by height.
  float light = 1.0 + 2.5 * u_relief * (slope.x - slope.y);
  stage("light", light);
  float tone = mix(height / 0.36, smoothstep(0.15, 0.21, height), 0.3);
  fragColor = vec4(clamp(ramp(u_first, u_second, u_third, u_fourth, tone) * light, 0.0, 1.0), 1.0);
}
