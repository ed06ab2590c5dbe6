#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform float u_time, u_ripples;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  vec2 uv = vec2(x, y) / u_resolution;
  // Send a wave out from the middle.
  float d = distance(uv, vec2(0.5));
  float wave = sin(d * u_ripples - u_time);
  // Red grows across, green down, and blue with the wave.
  float blue = (180.0 + 60.0 * wave) / 255.0;
  fragColor = vec4(uv.x, uv.y, blue, 1.0);
}
