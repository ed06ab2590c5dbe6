// Sums of gradient noise. Each octave is `lacunarity` times finer than the last and `gain` (0..1) times as strong.
// A fraction of an octave fades in. With a whole lacunarity, a sum travels by `seedAt` as one noise does.
#include "gradient-noise.glsl"
#include "gradient-noise-3d.glsl"

// These keep the octaves' grids from lining up, and their slopes from repeating.
const vec3 OCTAVE_SHIFT = vec3(0.375, 0.59375, 0.78125);
int nextOctaveSeed(int seed, float lacunarity) {
  return int(uint(seed) * uint(lacunarity) + 0x68e31da5u);
}

// Adds the octaves, as they are or folded at zero, and divides by the amplitudes' sum.
float sumOctaves(vec2 p, float octaves, float lacunarity, float gain, int seed, bool fold) {
  float sum = 0.0;
  float amplitudeSum = 0.0;
  for (float i = 0.0, amplitude = 1.0; i < octaves; i++, amplitude *= gain) {
    float weight = amplitude * clamp(octaves - i, 0.0, 1.0);
    float layer = gradientNoise(p, seed);
    sum += weight * (fold ? abs(layer) : layer);
    amplitudeSum += weight;
    p = p * lacunarity + OCTAVE_SHIFT.xy;
    seed = nextOctaveSeed(seed, lacunarity);
  }
  return sum / max(amplitudeSum, 1.0);
}

// Fractal Brownian motion. Takes any point, and gives -1..1.
float fbm(vec2 p, float octaves, float lacunarity, float gain, int seed) {
  return sumOctaves(p, octaves, lacunarity, gain, seed, false);
}

// Ken Perlin's turbulence: each octave is folded at zero, which leaves creases. Gives 0..1.
float turbulence(vec2 p, float octaves, float lacunarity, float gain, int seed) {
  return sumOctaves(p, octaves, lacunarity, gain, seed, true);
}

// Turbulence upside down and squared, so that its creases are sharp crests. Gives 0..1.
float ridges(vec2 p, float octaves, float lacunarity, float gain, int seed) {
  float crest = 1.0 - turbulence(p, octaves, lacunarity, gain, seed);
  return crest * crest;
}

// fBm read at a point that two more fBms have pushed, by at most `strength` along each axis. Gives -1..1.
float warpedFbm(vec2 p, float strength, float octaves, float lacunarity, float gain, int seed) {
  vec2 push = vec2(fbm(p, octaves, lacunarity, gain, seed + 1), fbm(p, octaves, lacunarity, gain, seed + 2));
  return fbm(p + strength * push, octaves, lacunarity, gain, seed);
}

// Fractal Brownian motion in space. Takes any point, and gives -1..1.
float fbm3d(vec3 p, float octaves, float lacunarity, float gain, int seed) {
  float sum = 0.0;
  float amplitudeSum = 0.0;
  for (float i = 0.0, amplitude = 1.0; i < octaves; i++, amplitude *= gain) {
    float weight = amplitude * clamp(octaves - i, 0.0, 1.0);
    sum += weight * gradientNoise3d(p, seed);
    amplitudeSum += weight;
    p = p * lacunarity + OCTAVE_SHIFT;
    seed = nextOctaveSeed(seed, lacunarity);
  }
  return sum / max(amplitudeSum, 1.0);
}
