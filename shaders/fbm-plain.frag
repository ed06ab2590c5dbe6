#version 300 es
precision highp float;
#include "p5.glsl"

uniform vec2 u_resolution;
uniform int u_octaves;
uniform float u_time, u_lacunarity, u_gain;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Add the layers up, as each drifts by.
  float sum = 0.0, total = 0.0;
  float frequency = 0.01, amplitude = 1.0;
  for (int octave = 0; octave < u_octaves; octave++) {
    vec2 uv = vec2(x * frequency + u_time, y * frequency);
    sum += amplitude * 2.0 * p5Noise(uv);
    total += amplitude;
    frequency *= u_lacunarity;
    amplitude *= u_gain;
  }
  // Divide by the amplitudes, to stay in 0..1.
  float tone = sum / total;
  float blue = mix(80.0, 255.0, tone) / 255.0;
  fragColor = vec4(tone * tone, tone, blue, 1.0);
}
