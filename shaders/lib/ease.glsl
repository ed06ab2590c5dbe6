// Eases 0..1 onto itself, with no slope at either end. It is the curve of `smoothstep`.
float cubic(float t) { return t * t * (3.0 - 2.0 * t); }
vec2 cubic(vec2 t) { return t * t * (3.0 - 2.0 * t); }
vec3 cubic(vec3 t) { return t * t * (3.0 - 2.0 * t); }

// Ken Perlin's ease of 0..1: flat to the second derivative at both ends, so cell borders do not show.
float quintic(float t) { return t * t * t * (t * (t * 6.0 - 15.0) + 10.0); }
vec2 quintic(vec2 t) { return t * t * t * (t * (t * 6.0 - 15.0) + 10.0); }
vec3 quintic(vec3 t) { return t * t * t * (t * (t * 6.0 - 15.0) + 10.0); }
