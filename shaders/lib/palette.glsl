// Colours from one number.

// Straight lines through four stops, from `a` at `t` = 0 to `d` at 1. Past either end it stays at that end.
vec3 ramp(vec3 a, vec3 b, vec3 c, vec3 d, float t) {
  vec3 at = clamp(3.0 * t - vec3(0, 1, 2), 0.0, 1.0);
  return mix(mix(mix(a, b, at.x), c, at.y), d, at.z);
}

// Inigo Quilez's cosine palette, with `rate` and `phase` in turns. Takes any `t`, and gives `base`, give or take `swing`.
vec3 cosinePalette(vec3 base, vec3 swing, vec3 rate, vec3 phase, float t) {
  return base + swing * cos(radians(360.0) * fract(rate * t + phase));
}

// The hue is in turns from red; the other two and the result are in 0..1.
vec3 hsv(float hue, float saturation, float value) {
  vec3 pure = clamp(abs(6.0 * fract(hue - vec3(0, 1, 2) / 3.0) - 3.0) - 1.0, 0.0, 1.0);
  return value * mix(vec3(1), pure, saturation);
}

// sRGB values in 0..1 as amounts of light in 0..1, which is what adds and multiplies truly.
vec3 toLinear(vec3 srgb) {
  vec3 curve = pow(max((srgb + 0.055) / 1.055, 0.0), vec3(2.4));
  return mix(curve, srgb / 12.92, lessThanEqual(srgb, vec3(0.04045)));
}

// Amounts of light in 0..1 as sRGB values in 0..1.
vec3 toSrgb(vec3 light) {
  vec3 curve = 1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055;
  return mix(curve, light * 12.92, lessThanEqual(light, vec3(0.0031308)));
}
