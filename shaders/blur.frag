#version 300 es
precision highp float;

const int WIDEST = 20;
const int TWO = 0;

uniform vec2 u_resolution, u_focus;
uniform sampler2D u_sharp, u_across;
uniform int u_passes, u_radius;
uniform float u_amount, u_clear;
// A bell curve from the middle outwards, whose two halves add up to 1.
uniform float u_weights[WIDEST + 1];

out vec4 fragColor;

// A cell's colour. Past the edge it takes the nearest cell.
vec3 colourAt(sampler2D table, ivec2 cell) {
  return texelFetch(table, clamp(cell, ivec2(0), textureSize(table, 0) - 1), 0).rgb;
}

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  vec3 sharp = colourAt(u_sharp, cell);
  stage("sharp", sharp);
  vec3 across = colourAt(u_across, cell);
  stage("across", across);

  // The second pass: up the column. With one pass, each row must be summed again here.
  vec3 blurred = vec3(0.0);
  for (int j = -u_radius; j <= u_radius; j++) {
    float weight = u_weights[abs(j)];
    if (u_passes == TWO) blurred += weight * colourAt(u_across, cell + ivec2(0, j));
    else
      for (int i = -u_radius; i <= u_radius; i++)
        blurred += weight * u_weights[abs(i)] * colourAt(u_sharp, cell + ivec2(i, j));
  }
  stage("blurred", blurred);

  // Keep a patch sharp.
  float away = length(gl_FragCoord.xy - u_focus * u_resolution) / min(u_resolution.x, u_resolution.y);
  float haze = u_clear > 0.0 ? smoothstep(u_clear - 0.04, u_clear + 0.08, away) : 1.0;
  stage("haze", haze);
  fragColor = vec4(clamp(mix(sharp, blurred, u_amount * haze), 0.0, 1.0), 1.0);
}
