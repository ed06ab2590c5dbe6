#version 300 es
precision highp float;
precision highp int;

#include "contours.glsl"
#include "ease.glsl"
#include "palette.glsl"

const int MAX_LAYERS = 12;

const int LINEAR = 2, SMOOTHERSTEP = 3, SQUARED = 4;

uniform vec2 u_resolution;
uniform int u_curve, u_layers;
uniform float u_grid;
uniform vec3 u_ink, u_front, u_near, u_far, u_sky;

// Where each graph's middle and foot are, and how far its edges are from the middle: in pixels, front first.
uniform vec3 u_graphs[MAX_LAYERS];
uniform float u_unit, u_rise, u_pen;

out vec4 fragColor;

// The shaping functions. Each rises from 0 to 1 as `x` goes from -`reach` to `reach`.
float shape(int curve, float reach, float x) {
  float t = clamp(0.5 + x / (2.0 * reach), 0.0, 1.0);
  if (curve == LINEAR) return t;
  if (curve == SMOOTHERSTEP) return quintic(t);
  if (curve == SQUARED) return t * t;
  return smoothstep(-reach, reach, x);
}

// How much of a pixel lies below a graph that is `rise` high. All are in pixels.
float below(int curve, float reach, float rise, vec2 p) {
  if (p.y < -0.5) return 1.0;
  if (p.y > rise + 0.5) return 0.0;
  float left = rise * shape(curve, reach, p.x - 0.5);
  float right = rise * shape(curve, reach, p.x + 0.5);
  return clamp((right - p.y + 0.5) / (right - left + 1.0), 0.0, 1.0);
}

void main() {
  vec2 p = gl_FragCoord.xy - u_resolution / 2.0;
  stage("input", 0.5 + p.x / u_unit);
  stage("value", shape(u_curve, u_graphs[0].z, p.x - u_graphs[0].x));

  // Plot the graphs from back to front, each over the last.
  float depth = 1.0;
  float line = 0.0;
  for (int i = u_layers - 1; i >= 0; i--) {
    vec2 q = p - u_graphs[i].xy;
    float reach = u_graphs[i].z;
    float under = below(u_curve, reach, u_rise, q);
    float underPen = below(u_curve, reach, u_rise, q + vec2(u_pen, -u_pen));
    stage("below", under);
    depth = mix(depth, float(i) / float(u_layers), underPen);
    line = max(line, underPen) * (1.0 - under);
  }
  stage("line", line);
  stage("depth", depth);

  // Colour it, on graph paper with ten squares to the unit.
  float square = u_unit / 10.0;
  float ruled = max(contour(p.x / square, 0.03, 1.0 / square), contour(p.y / square, 0.03, 1.0 / square));
  float ink = max(line, u_grid * ruled);
  fragColor = vec4(mix(ramp(u_front, u_near, u_far, u_sky, depth), u_ink, ink), 1.0);
}
