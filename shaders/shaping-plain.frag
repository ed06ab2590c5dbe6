#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform float u_soft;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Go from 0 to 1 round the middle, easing both ends.
  float u = x / u_resolution.x;
  float s = smoothstep(0.5 - u_soft, 0.5 + u_soft, u);
  // Show it as a colour, and darker under its graph.
  float under = clamp(y - mix(360.0, 40.0, s), 0.0, 1.0);
  vec3 rgb = mix(vec3(240, 110, 100), vec3(255, 215, 140), s);
  rgb -= vec3(200, 90, 20) * under;
  fragColor = vec4(rgb / 255.0, 1.0);
}
