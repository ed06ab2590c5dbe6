import { blendCorners, defineSketch, fract, mix, smoothstep, stage, valueNoise } from 'diptych';

// The folk hash. It magnifies sin's error 43758 times, and every GPU's sin errs differently.
function sineHash(x: number, y: number): number {
  return fract(Math.sin(12.9898 * x + 4.1414 * y) * 43758.5453);
}

function sineNoise(x: number, y: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  return blendCorners(
    sineHash(left, bottom),
    sineHash(left + 1, bottom),
    sineHash(left, bottom + 1),
    sineHash(left + 1, bottom + 1),
    x - left,
    y - bottom,
  );
}

export default defineSketch({
  title: 'Wood',
  summary: 'Straight stripes, pushed aside by stretched noise, turn into the grain of a plank.',
  order: 120,
  tags: ['noise', 'material'],
  still: true,
  params: {
    stretch: { type: 'number', default: 2, min: 0.5, max: 10, about: 'Noise cells along the plank.' },
    grain: { type: 'number', default: 15, min: 1, max: 40, about: 'Noise cells across the plank.' },
    rings: { type: 'number', default: 30, min: 0, max: 120, about: 'How closely the stripes lie.' },
    warp: { type: 'number', default: 8, min: 0, max: 24, about: 'How far the noise pushes the stripes.' },
    dark: { type: 'colour', default: '#3b2310' },
    light: { type: 'colour', default: '#7a4b24' },
    hash: { type: 'choice', options: ['integer', 'sine'], default: 'integer', breaksParity: ['sine'] },
  },
  presets: {
    plain: {},
    bohnenspiel: { stretch: 2, grain: 12, rings: 20, warp: 10, dark: '#8B4513', light: '#D2691E' },
  },
  stages: {
    noise: { range: [0, 1], about: 'Value noise, stretched along the plank.' },
    rings: { range: [-1, 1], about: 'The noise pushes a sine wave aside.' },
    tone: { range: [0, 1], about: 'A smoothstep flattens the wave into early and late wood.' },
  },

  pixel(x, y, u) {
    const across = x / u.width;
    const along = y / u.height;

    // Stretched noise.
    const noise =
      u.hash === 'sine'
        ? sineNoise(along * u.stretch, across * u.grain)
        : valueNoise(along * u.stretch, across * u.grain, u.seed);
    stage('noise', noise);

    // Stripes, pushed aside.
    const rings = Math.sin(across * u.rings + noise * u.warp);
    stage('rings', rings);
    const tone = smoothstep(-0.8, 0.8, rings);
    stage('tone', tone);

    return [
      mix(u.dark[0], u.light[0], tone),
      mix(u.dark[1], u.light[1], tone),
      mix(u.dark[2], u.light[2], tone),
    ];
  },
});
