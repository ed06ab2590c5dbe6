#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform float u_zoom, u_sea;
out vec4 fragColor;

// How far the ground is above the sea.
float ground(float x, float y) {
  return p5Noise(vec2(x, y) / u_zoom) - u_sea;
}

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // The height picks sea, sand, grass, rock or snow.
  float h = ground(x, y);
  vec3 rgb = vec3(60, 135, 180);
  if (h > 0.0) rgb = vec3(225, 208, 155);
  if (h > 0.02) rgb = vec3(100, 150, 85);
  if (h > 0.15) rgb = vec3(140, 125, 105);
  if (h > 0.25) rgb = vec3(240, 240, 240);
  // Deep water is dark, and slopes face a north-west sun.
  float rise = (ground(x + 1.0, y + 1.0) - h) * u_zoom;
  float light = h > 0.0 ? 1.0 + rise / 6.0 : 1.0 + 1.5 * h;
  fragColor = vec4(clamp(rgb * light / 255.0, 0.0, 1.0), 1.0);
}
