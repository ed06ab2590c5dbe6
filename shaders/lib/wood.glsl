#include "value-noise.glsl"

// Growth lines in each turn of the rings' wave.
const float YEARS = 4.0;

// The rings' wave, -1..1, flattened into dark and light wood: 0..1.
float woodTone(float wave) {
  return smoothstep(-0.8, 0.8, wave);
}

// Noise in -0.5..0.5 with whole numbers of cells across and along a plank. It fades as they shrink below `pixel`.
float streaks(vec2 p, vec2 cells, float pixel, int seed) {
  float noise = tiledValueNoise(p * cells, ivec2(cells), seed);
  return (noise - 0.5) * (1.0 - smoothstep(0.7, 1.6, cells.x * pixel));
}

// How much fibres and pores lighten or darken wood: -1..0.5. Takes any point, across and along the plank,
// and repeats each time either grows by 1. `pixel` is a pixel's width, in the same unit.
float woodFibres(vec2 p, float pixel, int seed) {
  float broad = streaks(p, vec2(70, 3), pixel, seed + 1);
  float fine = streaks(p, vec2(230, 9), pixel, seed + 2);
  // The broad streaks slide the pores along, or they would stand in rows.
  float pores = smoothstep(0.2, 0.5, streaks(p + vec2(0, 0.1 * broad), vec2(430, 37), pixel, seed + 3));
  return 0.26 * broad + 0.34 * fine - 0.36 * pores + 0.04;
}

// How much growth lines lighten or darken wood: -0.5..0.2. Each year darkens slowly and ends sharply.
// `turns` is the phase of the rings' wave, of any size, and `blur`, from 0 up, its change over a pixel.
// Repeats each time `turns` grows by the whole number `period`, or `along` by 1.
float woodYears(float turns, float along, float blur, int period, int seed) {
  // Good and bad years: noise spaces the lines unevenly, and varies their strength.
  float weather = tiledValueNoise(vec2(turns * YEARS, along * 2.0), ivec2(period * int(YEARS), 2), seed + 4);
  float year = turns * YEARS + 0.6 * weather;
  float season = fract(year);
  float winter = min(0.12 + 1.5 * YEARS * blur, 0.5);
  float late = smoothstep(0.1, 1.0 - winter, season) - smoothstep(1.0 - winter, 1.0, season);
  return (0.35 - late * late) * mix(0.2, 0.55, weather) * (1.0 - smoothstep(0.2, 0.6, YEARS * blur));
}
