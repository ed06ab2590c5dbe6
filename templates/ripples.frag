#version 300 es
precision highp float;
precision highp int;

#include "value-noise.glsl"

const float PI = 3.14159265;

uniform vec2 u_resolution;
uniform float u_time;
uniform int u_seed;
uniform float u_rings, u_bend;
uniform vec3 u_trough, u_crest;

out vec4 fragColor;

void main() {
  // From the centre, in heights of the picture.
  vec2 p = (gl_FragCoord.xy - u_resolution / 2.0) / u_resolution.y;

  float noise = valueNoise(p * 4.0, u_seed);
  stage("noise", noise);

  // Only the time's fraction counts, which keeps float32 exact however late it gets.
  float phase = (length(p) + noise * u_bend) * u_rings - fract(u_time / 2.0);
  float wave = sin(2.0 * PI * fract(phase));
  stage("wave", wave);

  float tone = smoothstep(-1.0, 1.0, wave);
  fragColor = vec4(mix(u_trough, u_crest, tone), 1.0);
}
