#version 300 es
precision highp float;
precision highp int;

#include "contours.glsl"
#include "gradient-noise.glsl"
#include "hillshade.glsl"
#include "palette.glsl"

// The mean of |noise|, taken off each folded layer so that mountains neither rise nor sink as a whole.
const float MEAN_FOLD = 0.18;
const float CONTOURS = 25.0;
// Where the ground is flatter than this, rounding would decide what is wet.
const float SHARPEST_COAST = 0.0002;
// What is left in full shadow.
const vec3 SKY_LIGHT = vec3(0.32, 0.36, 0.48);

uniform float u_sea, u_ridges, u_snowline, u_relief, u_contours;
uniform vec3 u_deep, u_shallow, u_sand, u_grass, u_forest, u_rock, u_snow;

uniform int u_visibleOctaves, u_octaveSeed[10];
uniform vec2 u_frequency[10], u_origin[10];
uniform float u_weight[10], u_perPixel, u_apart;
uniform vec3 u_toSun;

out vec4 fragColor;

// fBm in 0..1. The higher the land so far, the more each further layer is folded into ridges.
float heightAt(vec2 pixel) {
  float height = 0.5;
  for (int i = 0; i < u_visibleOctaves; i++) {
    float layer = gradientNoise(pixel * u_frequency[i] + u_origin[i], u_octaveSeed[i]);
    float rugged = i == 0 ? 0.0 : u_ridges * smoothstep(0.0, 0.2, height - u_sea);
    height += u_weight[i] * mix(layer, 2.2 * (MEAN_FOLD - abs(layer)), rugged);
  }
  return clamp(height, 0.0, 1.0);
}

void main() {
  // Read the height here, and a step away each way.
  vec2 pixel = gl_FragCoord.xy;
  float height = heightAt(pixel);
  vec2 rises = (vec2(heightAt(pixel + vec2(u_apart, 0)), heightAt(pixel + vec2(0, u_apart))) - height) / u_apart;
  float rise = length(rises);
  stage("height", height);

  // Flood it, with a coast one pixel wide.
  float above = height - u_sea;
  float blur = max(rise, SHARPEST_COAST);
  float land = smoothstep(-blur, blur, above);
  float shallow = exp(14.0 * min(above, 0.0));
  stage("land", land);

  // Light it. Lowlands are drawn flatter.
  float steepness = u_relief * mix(0.25, 1.0, smoothstep(0.0, 0.15, above)) / u_perPixel;
  float shade = max(hillshade(rises * steepness, u_toSun), 0.0);
  float line = contour(above * CONTOURS, min(rise * CONTOURS, 1.0), rise * CONTOURS);
  stage("shade", shade);
  stage("contour", line);

  // Colour it by height. Snow slides off steep ground.
  float altitude = above / u_snowline;
  float beach = 1.0 - smoothstep(0.01, 0.08, altitude);
  float snow = smoothstep(0.85, 1.0, altitude - 0.08 * rise / u_perPixel);
  vec3 soil = mix(ramp(u_grass, u_forest, u_rock, u_rock, altitude), u_sand, beach);
  vec3 ground = mix(soil, u_snow, snow) * mix(SKY_LIGHT, vec3(1.3), shade);
  vec3 water = mix(u_deep, u_shallow, shallow);
  fragColor = vec4(min(mix(water, ground, land), 1.0) * (1.0 - u_contours * line * mix(0.3, 1.0, land)), 1.0);
}
