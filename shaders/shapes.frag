#version 300 es
precision highp float;
precision highp int;

#include "angle.glsl"
#include "contours.glsl"
#include "distance.glsl"

// The distance at which the colours outside, and inside, have run their course.
const float OUTER = 0.75;
const float INNER = 0.3;

const int INTERSECT = 1, SUBTRACT = 2;

uniform vec2 u_resolution;
uniform int u_combine;
uniform float u_melt, u_grow, u_bands;
uniform vec3 u_core, u_skin, u_shore, u_deep;

// Whatever is the same for every pixel is worked out once.
uniform vec2 u_tilt, u_orbit, u_pivot, u_arm;

out vec4 fragColor;

// The nearer of two shapes is their union. Negating a distance turns its shape inside out.
float combine(int how, float a, float b, float melt) {
  if (how == INTERSECT) return -smoothMin(-a, -b, melt);
  if (how == SUBTRACT) return -smoothMin(-a, b, melt);
  return smoothMin(a, b, melt);
}

void main() {
  float pixel = 2.0 / min(u_resolution.x, u_resolution.y);
  vec2 p = (gl_FragCoord.xy - u_resolution / 2.0) * pixel;

  // To move or turn a shape, move or turn the point the other way.
  float circle = circleDistance(p - u_orbit, 0.36);
  stage("circle", circle);
  float box = boxDistance(turned(p, u_tilt), vec2(0.42), 0.04);
  stage("box", box);
  float stroke = segmentDistance(p - u_pivot, u_arm) - 0.09;
  stage("stroke", stroke);

  // Combine them.
  float field = combine(u_combine, box, smoothMin(circle, stroke, u_melt), u_melt) - u_grow;
  stage("field", field);
  float inside = clamp(0.5 - field / pixel, 0.0, 1.0);
  stage("inside", inside);

  // Colour it in bands, each shaded towards its inner edge if it is wide enough to show that.
  float whole = terrace(field * u_bands, pixel * u_bands);
  float band = whole / u_bands;
  float shade = 0.16 * (1.0 - smoothstep(0.3, 0.6, pixel * u_bands));
  float light = 1.0 - shade * (whole + 1.0 - field * u_bands);
  float inwards = clamp(-(band + 1.0 / u_bands) / INNER, 0.0, 1.0);
  float outwards = clamp(band / OUTER, 0.0, 1.0);
  float fall = outwards * (2.0 - outwards);
  fragColor = vec4(mix(mix(u_shore, u_deep, fall) * light, mix(u_skin, u_core, inwards), inside), 1.0);
}
