#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform float u_limit;
out vec4 fragColor;

void main() {
  // p5 counts whole pixels, from the top left.
  float x = gl_FragCoord.x - 0.5;
  float y = u_resolution.y - gl_FragCoord.y - 0.5;
  // Each pixel is a complex number, c.
  vec2 uv = vec2(x, y) / u_resolution;
  vec2 c = mix(vec2(-2.1, -1.4), vec2(0.7, 1.4), uv);
  // Repeat z = z * z + c, until z is 2 from the origin.
  vec2 z = vec2(0.0);
  float n = 0.0;
  while (n < u_limit && dot(z, z) < 4.0) {
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    n++;
  }
  // The later it escapes the brighter. The set is dark.
  float tone = n < u_limit ? n / u_limit : 0.0;
  vec3 t = vec3(tone, tone, sqrt(tone));
  vec3 rgb = mix(vec3(10, 10, 30), vec3(255, 230, 200), t);
  fragColor = vec4(rgb / 255.0, 1.0);
}
