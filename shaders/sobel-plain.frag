#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform sampler2D u_photo;
uniform float u_gain;
out vec4 fragColor;

// The photo's green, which is most of its brightness.
float at(int x, int y) {
  ivec2 photo = textureSize(u_photo, 0);
  int side = min(photo.x, photo.y);
  int size = int(max(u_resolution.x, u_resolution.y));
  int i = clamp(x, 0, size - 1) * side / size;
  int j = clamp(y, 0, size - 1) * side / size;
  // A texture's rows start at the bottom.
  return texelFetch(u_photo, ivec2(i, photo.y - 1 - j), 0).g;
}

void main() {
  // p5 counts whole pixels, from the top left.
  int x = int(gl_FragCoord.x);
  int y = int(u_resolution.y - gl_FragCoord.y);
  // One side less the other, weighed 1, 2, 1.
  float across = 0.0;
  float down = 0.0;
  for (int k = -1; k <= 1; k++) {
    float w = float(2 - k * k);
    across += w * (at(x + 1, y + k) - at(x - 1, y + k));
    down += w * (at(x + k, y + 1) - at(x + k, y - 1));
  }
  // The steeper the slope, the brighter the line.
  float edge = length(vec2(across, down)) * u_gain;
  vec3 rgb = vec3(0, 20, 60) / 255.0 + vec3(1, 0.7, 0.3) * edge;
  fragColor = vec4(rgb, 1.0);
}
