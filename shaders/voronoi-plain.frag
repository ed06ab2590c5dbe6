#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform int u_sites;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Find the nearest site.
  float nearest = 1000.0;
  float tone = 0.0;
  for (int n = 0; n < u_sites; n++) {
    // Each site takes three random numbers: x, y and a tone.
    vec2 site = vec2(p5Random(3 * n), p5Random(3 * n + 1));
    float d = distance(vec2(x, y), site * u_resolution);
    if (d < nearest) {
      nearest = d;
      tone = p5Random(3 * n + 2);
    }
  }
  // Take its colour, darker with the distance.
  float light = exp(-nearest / 160.0);
  vec3 t = vec3(tone, tone * tone, tone);
  vec3 rgb = mix(vec3(90, 70, 220), vec3(255, 230, 130), t);
  fragColor = vec4(rgb * light / 255.0, 1.0);
}
