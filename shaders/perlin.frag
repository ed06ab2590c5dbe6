#version 300 es
precision highp float;
precision highp int;

#include "contours.glsl"
#include "hillshade.glsl"
#include "palette.glsl"
#include "perlin-noise.glsl"

// The least blur of a thread's edge, as a share of the way to the next thread.
const float SOFTNESS = 0.02;

uniform bool u_comb;
uniform float u_threads, u_bend, u_thickness;
uniform vec3 u_ground, u_darkest, u_dark, u_light, u_lightest;

// Perlin's table is fixed, so the seed picks a place among its 256 cells each way.
uniform float u_perPixel, u_apart;
uniform vec3 u_origin, u_toSun;
uniform ivec3 u_cell;

out vec4 fragColor;

void main() {
  vec3 p = vec3(gl_FragCoord.xy * u_perPixel, 0) + u_origin;

  // What the noise is made of.
  vec3 near = floor(p + vec3(0.5, 0.5, 0));
  stage("slope", perlinSlope(u_cell + ivec3(near), vec3(p.xy - near.xy, 0)));
  stage("ease", quintic(fract(p.xy)));

  // Read it here, and a step away each way for its slope.
  float noise = perlinNoiseFrom(u_cell, p);
  vec2 slope = vec2(
    perlinNoiseFrom(u_cell, p + vec3(u_apart, 0, 0)) - noise,
    perlinNoiseFrom(u_cell, p + vec3(0, u_apart, 0)) - noise) / u_apart;
  float shade = 0.5 + 0.5 * hillshade(slope, u_toSun);
  stage("noise", noise);
  stage("shade", shade);

  // Draw a thread wherever the level is whole.
  float rise = u_comb ? 1.0 : 0.0;
  float level = u_threads * (rise * fract(p.y) - u_bend * noise);
  float steepness = u_threads * length(vec2(0, rise) - u_bend * slope);
  float share = u_thickness * mix(0.15, 1.0, shade * shade);
  float thread = contour(level, share, max(steepness * u_perPixel, SOFTNESS));
  stage("thread", thread);

  fragColor = vec4(mix(u_ground, ramp(u_darkest, u_dark, u_light, u_lightest, 0.5 + noise), thread), 1.0);
}
