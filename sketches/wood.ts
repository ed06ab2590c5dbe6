import {
  blendCorners,
  clamp,
  defineSketch,
  fract,
  mix,
  mod,
  stage,
  tiledValueNoise,
  woodFibres,
  woodTone,
  woodYears,
} from 'diptych';

const TURN = 2 * Math.PI;
// A period that no picture reaches.
const ENDLESS = 4096;
// How far fibres push the growth lines, in turns.
const FRAY = 0.12;

// The folk hash. It magnifies sin's error 43758 times, and every GPU's sin errs differently.
function sineHash(x: number, y: number): number {
  return fract(Math.sin(12.9898 * x + 4.1414 * y) * 43758.5453);
}

// Value noise, on the folk hash or on the integer one.
function grainNoise(x: number, y: number, period: Int32Array, isSine: boolean, seed: number): number {
  if (!isSine) return tiledValueNoise(x, y, period[0], period[1], seed);
  const left = mod(Math.floor(x), period[0]);
  const bottom = mod(Math.floor(y), period[1]);
  const right = mod(left + 1, period[0]);
  const top = mod(bottom + 1, period[1]);
  return blendCorners(
    sineHash(left, bottom),
    sineHash(right, bottom),
    sineHash(left, top),
    sineHash(right, top),
    fract(x),
    fract(y),
  );
}

export default defineSketch({
  title: 'Wood',
  summary: 'Straight stripes, pushed aside by stretched noise, turn into the grain of a plank.',
  lesson: {
    idea: 'A sine wave paints straight stripes. Add noise to its phase and they wander, as the rings of a tree do where a saw cuts through them. The noise is stretched along the plank, because that is how wood grows. Thin growth lines, fibres and pores do the rest.',
    tryThis:
      'Set fibres and warp to 0, then bring back warp, slowly. Last, switch hash to sine: the same formula now paints two different planks.',
  },
  order: 120,
  tags: ['noise', 'material'],
  still: true,
  params: {
    stretch: { type: 'number', default: 2, min: 0.5, max: 10, about: 'Noise cells along the plank.' },
    grain: { type: 'number', default: 15, min: 1, max: 40, about: 'Noise cells across the plank.' },
    rings: { type: 'number', default: 30, min: 0, max: 120, about: 'How closely the stripes lie.' },
    warp: { type: 'number', default: 8, min: 0, max: 24, about: 'How far the noise pushes the stripes.' },
    fibres: {
      type: 'number',
      default: 1,
      min: 0,
      max: 1,
      about: 'Growth lines, streaks and pores. At 0, only the stripes are left.',
    },
    seamless: {
      type: 'boolean',
      default: false,
      about: 'Opposite edges join, for use as a texture. Rounds stretch, grain and rings to fit.',
    },
    dark: { type: 'colour', default: '#3b2310' },
    light: { type: 'colour', default: '#7a4b24' },
    hash: {
      type: 'choice',
      options: ['integer', 'sine'],
      default: 'integer',
      breaksParity: ['sine'],
      about: 'The sine hash magnifies rounding errors 43758 times, so the two sides no longer agree.',
    },
  },
  presets: {
    plain: { fibres: 0 },
    bohnenspiel: { stretch: 2, grain: 12, rings: 20, warp: 10, dark: '#8B4513', light: '#D2691E' },
    oak: { stretch: 1.2, grain: 4, rings: 34, warp: 18, dark: '#a87a45', light: '#cfa56c' },
    pine: { stretch: 1, grain: 3, rings: 18, warp: 22, fibres: 0.7, dark: '#d29e5c', light: '#efcf98' },
    rosewood: {
      stretch: 2,
      grain: 7,
      rings: 56,
      warp: 12,
      seamless: true,
      dark: '#33120f',
      light: '#80351f',
    },
  },
  stages: {
    noise: { range: [0, 1], about: 'Value noise, stretched along the plank.' },
    rings: { range: [-1, 1], about: 'The noise pushes a sine wave aside.' },
    tone: { range: [0, 1], about: 'A smoothstep flattens the wave into dark and light wood.' },
    years: { range: [-0.4, 0.2], about: 'Thin growth lines follow the same phase as the stripes.' },
    fibres: {
      range: [-0.5, 0.3],
      about: 'Much finer noise, stretched much further, makes streaks and pores.',
    },
  },

  // To tile, the noise and the wave must each fit into the picture a whole number of times.
  prepare(u) {
    if (!u.seamless)
      return { cells: [u.stretch, u.grain], wave: u.rings, period: Int32Array.of(ENDLESS, ENDLESS, ENDLESS) };
    const cells = [Math.round(u.stretch), Math.round(u.grain)];
    const turns = Math.round(u.rings / TURN);
    return { cells, wave: turns * TURN, period: Int32Array.of(...cells, turns || ENDLESS) };
  },

  pixel(x, y, u) {
    const across = x / u.width;
    const along = y / u.height;
    const isSine = u.hash === 'sine';

    // Stretched noise.
    const noise = grainNoise(along * u.cells[0], across * u.cells[1], u.period, isSine, u.seed);
    stage('noise', noise);

    // Stripes, pushed aside.
    const phase = across * u.wave + noise * u.warp;
    const rings = Math.sin(phase);
    stage('rings', rings);
    let tone = woodTone(rings);
    stage('tone', tone);

    // Fine detail. The phase a pixel further on tells where growth lines crowd too closely to draw.
    let light = 1;
    if (u.fibres > 0) {
      const pixel = 1 / u.width;
      const next = grainNoise(along * u.cells[0], (across + pixel) * u.cells[1], u.period, isSine, u.seed);
      const blur = Math.abs(pixel * u.wave + (next - noise) * u.warp) / TURN;
      const fibres = woodFibres(across, along, pixel, u.seed);
      const years = woodYears(phase / TURN + FRAY * fibres, along, blur, u.period[2], u.seed);
      stage('years', years);
      stage('fibres', fibres);
      tone = mix(tone, 0.3 + 0.55 * tone + years + fibres, u.fibres);
      light += 0.45 * u.fibres * (years + fibres);
    }

    return [
      clamp(mix(u.dark[0], u.light[0], tone) * light, 0, 1),
      clamp(mix(u.dark[1], u.light[1], tone) * light, 0, 1),
      clamp(mix(u.dark[2], u.light[2], tone) * light, 0, 1),
    ];
  },
});
