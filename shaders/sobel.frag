#version 300 es
precision highp float;

#include "picture.glsl"

uniform vec2 u_resolution;
uniform sampler2D u_photo;
uniform float u_reach, u_gain, u_quiet, u_wash;
uniform vec3 u_upright, u_level, u_paper;

out vec4 fragColor;

const vec3 WHITE = vec3(1.0);

float brightnessAt(int right, int above) {
  vec4 seen = coverAt(u_photo, gl_FragCoord.xy + vec2(right, above) * u_reach, u_resolution);
  return mix(1.0, luma(seen.rgb), seen.a);
}

void main() {
  // Look at the pixel. What is transparent counts as white.
  vec4 here = coverAt(u_photo, gl_FragCoord.xy, u_resolution);
  vec3 colour = mix(WHITE, here.rgb, here.a);
  stage("brightness", luma(colour));

  // Weigh its eight neighbours: 1, 2, 1 along each side.
  float rising = brightnessAt(1, 1) - brightnessAt(-1, -1);
  float falling = brightnessAt(1, -1) - brightnessAt(-1, 1);
  float across = (rising + falling + 2.0 * (brightnessAt(1, 0) - brightnessAt(-1, 0))) / 4.0;
  stage("across", across);
  float up = (rising - falling + 2.0 * (brightnessAt(0, 1) - brightnessAt(0, -1))) / 4.0;
  stage("up", up);

  // The steeper the slope, the more ink.
  float slope = length(vec2(across, up));
  stage("slope", slope);
  float inked = 1.0 - exp(-u_gain * max(slope - u_quiet, 0.0));

  vec3 ink = mix(u_upright, u_level, up * up / (slope * slope + 1e-4));
  fragColor = vec4(mix(mix(u_paper, colour, u_wash), ink, inked), 1.0);
}
