#version 300 es
precision highp float;
precision highp int;

#include "palette.glsl"

// |z|² at which an orbit has escaped. 4 would be enough to know; more makes the count smooth.
const float ESCAPE = 1e4;
// |dz|² past which a point is far nearer the set than a pixel. Stopping here keeps float32 from overflowing.
const float TOO_STEEP = 1e18;

uniform vec2 u_resolution, u_centre;
uniform int u_iterations;
uniform float u_cycles, u_relief;
uniform vec3 u_inside, u_first, u_second, u_third, u_fourth;

// From prepare.
uniform float u_pixel, u_phase;

out vec4 fragColor;

// The two largest parts of the set have formulas, which spare their points the loop.
bool isInBody(vec2 c) {
  float q = (c.x - 0.25) * (c.x - 0.25) + c.y * c.y;
  return q * (q + c.x - 0.25) < 0.25 * c.y * c.y || (c.x + 1.0) * (c.x + 1.0) + c.y * c.y < 0.0625;
}

void main() {
  vec2 c = u_centre + (gl_FragCoord.xy - u_resolution / 2.0) * u_pixel;
  stage("c", c);

  // Iterate z, and dz: how much z would differ at the next pixel.
  vec2 z = c;
  vec2 dz = vec2(u_pixel, 0);
  int steps = isInBody(c) ? u_iterations : 1;
  for (; steps < u_iterations; steps++) {
    if (dot(z, z) > ESCAPE || dot(dz, dz) > TOO_STEEP) break;
    dz = 2.0 * vec2(z.x * dz.x - z.y * dz.y, z.x * dz.y + z.y * dz.x) + vec2(u_pixel, 0);
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
  }

  // What did not escape is inside. So, by degrees, is what lies within half a pixel or only just escaped in time.
  float clear = 0.0;
  float count = 0.0;
  float slope = 0.0;
  if (dot(z, z) > ESCAPE) {
    float size = length(z);
    float steepness = length(dz);
    float smoothSteps = float(steps) + 2.0 - log2(log2(size));
    float away = size * log(size) / steepness;
    clear = smoothstep(0.05, 0.5, away) * (1.0 - smoothstep(0.7, 1.0, (smoothSteps + 2.0) / float(u_iterations)));
    count = log2(max(smoothSteps, 1.0));
    // Lit from above.
    slope = (z.y * dz.x - z.x * dz.y) / (size * steepness);
  }
  stage("clear", clear);
  stage("count", count * clear);
  stage("slope", slope * clear);

  // Colour it, there and back along the palette.
  float tone = 1.0 - abs(2.0 * fract((count - 1.3) * u_cycles / 2.0 + u_phase) - 1.0) + 0.25 * u_relief * slope;
  fragColor = vec4(mix(u_inside, ramp(u_first, u_second, u_third, u_fourth, tone), clear), 1.0);
}
