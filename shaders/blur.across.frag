#version 300 es
precision highp float;

const int WIDEST = 20;

uniform sampler2D u_sharp;
uniform int u_radius;
uniform float u_weights[WIDEST + 1];

out vec4 fragColor;

// A cell's colour. Past the edge it takes the nearest cell.
vec3 colourAt(sampler2D table, ivec2 cell) {
  return texelFetch(table, clamp(cell, ivec2(0), textureSize(table, 0) - 1), 0).rgb;
}

// The first pass: along the row.
void main() {
  vec3 sum = vec3(0.0);
  for (int i = -u_radius; i <= u_radius; i++)
    sum += u_weights[abs(i)] * colourAt(u_sharp, ivec2(gl_FragCoord.xy) + ivec2(i, 0));
  fragColor = vec4(sum, 1.0);
}
