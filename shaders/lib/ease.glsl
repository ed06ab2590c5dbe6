// Eases 0..1 onto itself, with no slope at either end. It is the curve of `smoothstep`.
float cubic(float t) { return t * t * (3.0 - 2.0 * t); }
vec2 cubic(vec2 t) { return t * t * (3.0 - 2.0 * t); }
vec3 cubic(vec3 t) { return t * t * (3.0 - 2.0 * t); }

// Ken Perlin's ease of 0..1: flat to the second derivative at both ends, so cell borders do not show.
// Float32 rounds it less when it is written about its middle, which counts where slopes are measured.
vec3 quintic(vec3 t) {
  vec3 s = t - 0.5;
  return 0.5 + s * (1.875 + s * s * (6.0 * s * s - 5.0));
}
vec2 quintic(vec2 t) { return quintic(vec3(t, 0)).xy; }
float quintic(float t) { return quintic(vec3(t)).x; }
