#version 300 es
precision highp float;
precision highp int;

#include "hash.glsl"

const float CELLS = 7.0;
const vec3 SKY = vec3(0.05, 0.1, 0.25);
const vec3 WARM = vec3(1.0, 0.6, 0.2);
const vec3 COOL = vec3(0.2, 0.7, 0.8);

uniform vec2 u_resolution;
uniform int u_seed;
uniform bool u_flipY, u_pixelOffset, u_scale, u_channelOrder, u_gamma;
uniform bool u_premultipliedAlpha, u_nonFinite, u_negativeMod, u_sineHash;

out vec4 fragColor;

float sineHash(vec2 p) {
  return fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453);
}

void main() {
  vec2 pixel = gl_FragCoord.xy;
  if (u_flipY) pixel.y = u_resolution.y - pixel.y;
  if (u_pixelOffset) pixel -= 0.5;
  if (u_scale) pixel *= 2.0;

  // Measure from the centre.
  float side = min(u_resolution.x, u_resolution.y) / CELLS;
  vec2 p = (pixel - u_resolution / 2.0) / side;
  stage("position", p);
  vec2 local = mod(p, 1.0);
  if (u_negativeMod) local = p - trunc(p);
  stage("local", local);

  // A dot of random size in each cell.
  float chance = u_sineHash ? sineHash(floor(p)) : random(ivec2(floor(p)), u_seed);
  stage("chance", chance);
  float radius = mix(0.12, 0.44, chance);
  float ink = 1.0 - smoothstep(-1.0, 1.0, (length(local - 0.5) - radius) * side);

  // Warm above and cool below, over a dome of light, fading to the right.
  float dome = 1.0 - dot(p, p) / 16.0;
  float glow = sqrt(u_nonFinite ? dome : max(dome, 0.0));
  stage("glow", glow);
  float warmth = smoothstep(-3.0, 3.0, p.y);
  fragColor = vec4(mix(SKY + 0.15 * glow, mix(COOL, WARM, warmth), ink), 1.0 - 0.4 * smoothstep(0.0, 4.0, p.x));

  if (u_channelOrder) fragColor = fragColor.bgra;
  if (u_gamma) fragColor.rgb = pow(fragColor.rgb, vec3(1.0 / 2.2));
  if (u_premultipliedAlpha) fragColor.rgb *= fragColor.a;
}
