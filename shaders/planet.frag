#version 300 es
precision highp float;
precision highp int;

#include "fractal.glsl"

// Heights stay within this, so the body lies inside a known sphere.
const float HIGHEST = 0.7;
// The outline needs only the broad layers.
const float OUTLINE_LAYERS = 4.0;
// Steps that grew with the gap would be fewer, but on rough ground each would multiply the rounding of the last.
const float STRIDE = 0.04;
const vec3 SPACE = vec3(0.01, 0.015, 0.04);

uniform vec2 u_resolution;
uniform int u_seed;
uniform float u_relief, u_scale, u_gain, u_sea, u_ice, u_clouds, u_air;
uniform vec3 u_water, u_lowland, u_highland, u_sky;

// `turn` takes a direction from our view to the body: it leans the axis, then spins about it.
uniform mat3 u_turn;
uniform float u_perPixel, u_layers;
uniform vec3 u_toSun, u_toGlint;

out vec4 fragColor;

// 3D fBm in a direction from the centre. It is read on the turned body, so there is no seam and no pinched pole.
float heightAt(vec3 up, float layers, int seed) {
  return clamp(2.2 * fbm3d(u_scale * (u_turn * up), layers, 2.0, u_gain, seed), -HIGHEST, HIGHEST);
}

void main() {
  vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) * u_perPixel;
  float away = length(p);

  // Behind it all are stars, and the glow of the air.
  float star = smoothstep(0.997, 1.001, random(ivec2(gl_FragCoord.xy), u_seed));
  float sunward = smoothstep(-0.7, 0.9, dot(p, u_toSun.xy) / max(away, 1.0));
  float halo = u_air * sunward * exp(-22.0 * max(away - 1.0, 0.0));
  vec3 colour = mix(SPACE + star * star, u_sky, halo);
  fragColor = vec4(colour, 1.0);

  // Stride along the ray until it passes under the surface, or else keep its nearest miss.
  // It starts two pixels clear: from one, the highest ground would lie just at the limit of a near miss.
  float bound = 1.0 + u_relief * HIGHEST + 2.0 * u_perPixel;
  float entry = sqrt(max(bound * bound - away * away, 0.0));
  float miss = u_perPixel;
  float depth = entry;
  for (float z = entry, lastGap = 1.0; z > -entry; z -= STRIDE) {
    float radius = max(length(vec3(p, z)), 0.01);
    float height = heightAt(vec3(p, z) / radius, min(u_layers, OUTLINE_LAYERS), u_seed);
    float gap = radius - 1.0 - u_relief * max(height, u_sea);
    if (gap < miss) {
      miss = max(gap, 0.0);
      depth = gap < 0.0 ? z + STRIDE * gap / (gap - lastGap) : z;
    }
    if (gap < 0.0) break;
    lastGap = gap;
  }
  if (miss >= u_perPixel) return;
  float body = 1.0 - miss / u_perPixel;
  stage("depth", depth);

  // Read the height there in full, and a step away each way for its slope.
  vec3 up = normalize(vec3(p, depth));
  float apart = clamp(u_perPixel, 0.002, 0.02);
  float height = heightAt(up, u_layers, u_seed);
  vec3 slope = (vec3(
    heightAt(up + vec3(apart, 0, 0), u_layers, u_seed),
    heightAt(up + vec3(0, apart, 0), u_layers, u_seed),
    heightAt(up + vec3(0, 0, apart), u_layers, u_seed)) - height) / apart;
  float land = smoothstep(-u_perPixel, u_perPixel, height - u_sea);
  stage("height", height);

  // On land, the part of the slope that lies along the ground tips the normal.
  float tip = land * (u_relief + 0.1);
  float upright = 1.0 + tip * dot(slope, up);
  vec3 normal = normalize(upright * up - tip * slope);
  float day = smoothstep(-0.2, 0.7, dot(up, u_toSun));
  float light = max(dot(normal, u_toSun), 0.0) * min(4.0 * day, 1.0);
  stage("normal", normal);
  stage("light", light);

  // Paint sea, land and ice, then cloud and air over them.
  float latitude = abs((u_turn * up).y);
  float ice = smoothstep(0.0, 0.03, latitude + 0.35 * height - 1.25 + u_ice) * min(10.0 * u_ice, 1.0);
  float shallow = 0.35 * smoothstep(-0.1, 0.02, height - u_sea);
  float glint = 0.4 * (1.0 - land) * smoothstep(0.97, 1.02, dot(up, u_toGlint));
  float vapour = heightAt(vec3(1.8, 3.2, 1.8) * up + vec3(height, 0, 0), u_layers - 1.0, u_seed + 1);
  float cloud = min(4.0 * u_clouds, 0.95) * smoothstep(0.0, 0.4, vapour + 0.6 * u_clouds - 0.3);
  float rim = u_air * day * (1.0 - up.z) * (1.0 - up.z) * 0.8;
  vec3 soil = mix(u_lowland, u_highland, smoothstep(0.0, 0.35, height - max(u_sea, -0.15)));
  vec3 ground = mix(mix(mix(u_water, u_sky, shallow) + glint, soil, land), vec3(0.95), ice);
  vec3 lit = mix(ground * mix(0.06, 1.2, light), vec3(mix(0.05, 1.0, day)), cloud);
  fragColor = vec4(mix(colour, min(mix(lit, u_sky, min(rim, 1.0)), 1.0), body), 1.0);
}
