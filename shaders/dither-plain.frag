#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform sampler2D u_photo;
uniform int u_lift;
out vec4 fragColor;

const int bayer[16] = int[](
  0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

void main() {
  ivec2 photo = textureSize(u_photo, 0);
  int side = min(photo.x, photo.y);
  int size = int(max(u_resolution.x, u_resolution.y));
  // p5 counts whole pixels, from the top left.
  int x = int(gl_FragCoord.x);
  int y = int(u_resolution.y - gl_FragCoord.y);
  // Take the photo's green: most of its brightness.
  int i = x * side / size;
  int j = photo.y - 1 - y * side / size;
  float green = texelFetch(u_photo, ivec2(i, j), 0).g;
  int tone = int(255.0 * green + 0.5);
  // The pixel's place alone gives its threshold.
  int threshold = 16 * bayer[4 * (y % 4) + x % 4] + 8;
  bool lit = tone + u_lift > threshold;
  vec3 rgb = lit ? vec3(255, 236, 200) : vec3(40, 24, 80);
  fragColor = vec4(rgb / 255.0, 1.0);
}
