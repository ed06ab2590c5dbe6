#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform sampler2D u_photo;
uniform int u_radius;
out vec4 fragColor;

void main() {
  ivec2 photo = textureSize(u_photo, 0);
  int w = int(u_resolution.x), h = int(u_resolution.y);
  int side = min(photo.x, photo.y);
  // p5 counts whole pixels, from the top left.
  int x = int(gl_FragCoord.x);
  int y = h - 1 - int(gl_FragCoord.y);
  // The first pass: along each row.
  int row = photo.y - 1 - y * side / max(w, h);
  int first = max(x - u_radius, 0);
  int last = min(x + u_radius, w - 1);
  vec4 sum = vec4(0.0);
  for (int k = first; k <= last; k++) {
    int column = k * side / max(w, h);
    sum += texelFetch(u_photo, ivec2(column, row), 0);
  }
  fragColor = sum / float(last - first + 1);
}
