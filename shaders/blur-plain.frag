#version 300 es
precision highp float;

uniform vec2 u_resolution;
// The first pass paints this: blur-plain.across.frag.
uniform sampler2D u_across;
uniform int u_radius;
out vec4 fragColor;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  // The second pass: down the first one's column.
  int first = max(at.y - u_radius, 0);
  int last = min(at.y + u_radius, int(u_resolution.y) - 1);
  vec4 sum = vec4(0.0);
  for (int k = first; k <= last; k++) {
    sum += texelFetch(u_across, ivec2(at.x, k), 0);
  }
  fragColor = sum / float(last - first + 1);
}
