// p5's noise() and random(), value for value. Any shader may include this, so every name starts with p5,
// where no macro of that shader's can reach it, and every precision is spelled out.

// What the sketch gave noiseSeed(), randomSeed() and noiseDetail(). They are filled in for you.
uniform highp uint p5NoiseSeed;
uniform highp uint p5RandomSeed;
uniform highp int p5NoiseOctaves;
uniform highp float p5NoiseFalloff;

// p5's numbers come from one rule: state = a * state + c, modulo 2^32. This is the state n steps later.
// It is the first step's stride times 1 + a + ... + a^(n - 1), and that sum is a polynomial in n:
// its binomial series in a - 1 ends after 16 terms, since a - 1 is a multiple of 4.
highp uint p5Skip(highp uint p5State, highp uint p5N) {
  highp uint p5N4 = (p5N * p5N) * (p5N * p5N);
  highp uvec4 p5Terms = uvec4(0xe92a4000u, 0x11bf8000u, 0xbe1a0000u, 0x75008000u);
  p5Terms = p5Terms * p5N4 + uvec4(0x30d4f200u, 0xd7e25400u, 0x3446f000u, 0xd7155000u);
  p5Terms = p5Terms * p5N4 + uvec4(0x34b7f2a0u, 0x378385c0u, 0x0a0a6100u, 0x7e942880u);
  p5Terms = p5Terms * p5N4 + uvec4(0xde75467bu, 0x440b7596u, 0x55d87048u, 0x50b50bc8u);
  highp uint p5Sum = (((p5Terms.w * p5N + p5Terms.z) * p5N + p5Terms.y) * p5N + p5Terms.x) * p5N;
  return p5State + p5Sum * (1664524u * p5State + 1013904223u);
}

// The sketch's nth random(), counted from 0. It is in 0..1.
highp float p5Random(highp int p5N) {
  highp uint p5State = p5Skip(p5RandomSeed, uint(p5N) + 1u);
  // Each half is exact as a float, so only the sum is rounded.
  highp ivec2 p5Halves = ivec2(p5State >> 16, p5State & 65535u);
  return (float(p5Halves.x) * 65536.0 + float(p5Halves.y)) / 4294967296.0;
}

// noise() lays its seed's first 4,096 numbers out in rows of 16 and layers of 256, over and over.
// This mixes the four at a cell's corners, given the first one's index and state.
highp float p5Blend(highp uint p5Index, highp uint p5State, highp vec2 p5Mix) {
  // A corner past the last number starts from 4,096 steps earlier.
  highp uvec4 p5Laps = (p5Index + uvec4(0, 1, 16, 17)) >> 12;
  highp uvec4 p5States = p5State + p5Laps * (p5State * 0x9303c000u + 0x4b75b000u);
  // The rule, taken 0, 1, 16 and 17 times.
  p5States *= uvec4(1u, 1664525u, 0x77520441u, 0x27351d4du);
  p5States += uvec4(0u, 1013904223u, 0x83c6b450u, 0xb52dfb6fu);
  highp vec4 p5Corners = vec4(ivec4(p5States >> 8));
  highp vec2 p5Rows = mix(p5Corners.xz, p5Corners.yw, p5Mix.x);
  return mix(p5Rows.x, p5Rows.y, p5Mix.y) / 16777216.0;
}

// (1 - cos(pi t)) / 2 for t in 0..1. It is a fitted polynomial, since a GPU's cos may be off by 2e-4.
highp vec3 p5Ease(highp vec3 p5T) {
  highp vec3 p5U = p5T - 0.5;
  highp vec3 p5V = p5U * p5U;
  return 0.5 + p5U * (1.5707963 + p5V * (-2.5838534 + p5V * (1.2750156 + p5V * (-0.299022 + p5V * 0.038609))));
}

// The sum of the octaves, each twice as fine as the last. A point in the plane needs only one layer.
highp float p5Octaves(highp vec3 p5Point, bool p5IsFlat, highp int p5Count, highp float p5Falloff) {
  highp float p5Sum = 0.0;
  highp float p5Amplitude = 0.5;
  // The noise is mirrored at zero, and repeats every 4,096 cells. Scaling by powers of two loses nothing.
  highp vec3 p5Lap = abs(p5Point) * (1.0 / 4096.0);
  for (highp int p5Octave = 0; p5Octave < p5Count; p5Octave++) {
    p5Lap = fract(p5Lap);
    highp ivec3 p5Cell = ivec3(p5Lap * 4096.0);
    highp vec3 p5Mix = p5Ease(p5Lap * 4096.0 - vec3(p5Cell));
    highp uint p5Index = uint((p5Cell.x + (p5Cell.y << 4) + (p5Cell.z << 8)) & 4095);
    highp uint p5State = p5Skip(p5NoiseSeed, p5Index + 1u);
    highp float p5Value = p5Blend(p5Index, p5State, p5Mix.xy);
    // The next layer is 256 steps on.
    if (!p5IsFlat)
      p5Value = mix(p5Value, p5Blend(p5Index + 256u, p5State * 0x3e57c401u + 0x0292a500u, p5Mix.xy), p5Mix.z);
    p5Sum += p5Amplitude * p5Value;
    p5Amplitude *= p5Falloff;
    p5Lap *= 2.0;
  }
  return p5Sum;
}

// noise() as after noiseDetail(count, falloff). Takes any point. With a falloff up to 0.5, it is in 0..1.
highp float p5Noise(highp vec3 p5Point, highp int p5Count, highp float p5Falloff) {
  return p5Octaves(p5Point, false, p5Count, p5Falloff);
}

highp float p5Noise(highp vec2 p5Point, highp int p5Count, highp float p5Falloff) {
  return p5Octaves(vec3(p5Point, 0.0), true, p5Count, p5Falloff);
}

highp float p5Noise(highp float p5Point, highp int p5Count, highp float p5Falloff) {
  return p5Octaves(vec3(p5Point, 0.0, 0.0), true, p5Count, p5Falloff);
}

// noise(), under the sketch's own noiseDetail().
highp float p5Noise(highp vec3 p5Point) { return p5Noise(p5Point, p5NoiseOctaves, p5NoiseFalloff); }
highp float p5Noise(highp vec2 p5Point) { return p5Noise(p5Point, p5NoiseOctaves, p5NoiseFalloff); }
highp float p5Noise(highp float p5Point) { return p5Noise(p5Point, p5NoiseOctaves, p5NoiseFalloff); }
