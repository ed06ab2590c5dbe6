uniform vec2 u_resolution;
uniform float u_rings;

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  float band = step(0.5, fract(length(uv) * u_rings));
  gl_FragColor = vec4(uv, band, 1.0);
}
