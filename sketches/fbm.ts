import {
  clamp,
  defineSketch,
  mixColours,
  octavesCaveat,
  planOctaves,
  smoothstep,
  stage,
  tiledGradientNoise,
} from 'diptych';

// The mean of |noise|. A faded octave must leave this behind, or turbulence would darken with distance.
const MEAN_FOLD = 0.14;

export default defineSketch({
  title: 'Fractal Brownian motion',
  summary: 'Layers of noise, each finer and fainter than the last, add up to clouds, smoke and stone.',
  lesson: {
    idea: 'One layer of noise is a soft blur. Add a copy at twice the frequency and half the strength, then another, and detail appears at every scale, as it does in nature.',
    tryThis:
      'Set octaves to 1 and raise it one step at a time. Then try each mistake, and work out why it looks as it does.',
  },
  order: 150,
  tags: ['noise', 'fractal'],
  params: {
    style: {
      type: 'choice',
      options: ['plain', 'turbulence', 'ridged'],
      default: 'plain',
      about: 'Turbulence folds each layer at zero; ridged turns the folds upside down.',
    },
    octaves: { type: 'integer', default: 6, min: 1, max: 10, about: 'How many layers are added.' },
    scale: {
      type: 'number',
      default: 10,
      min: 1,
      max: 40,
      about: 'Noise cells across the picture in the first layer.',
    },
    lacunarity: { type: 'number', default: 2, min: 1, max: 4, about: 'How much finer each layer is.' },
    gain: { type: 'number', default: 0.5, min: 0, max: 1, about: 'How much strength each layer keeps.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless noise we look.',
    },
    drift: { type: 'number', default: 0.3, min: 0, max: 2, about: 'Cells a second.' },
    seamless: { type: 'boolean', default: false, about: 'Opposite edges join, for use as a texture.' },
    mistake: {
      type: 'choice',
      options: ['none', 'scale-unused', 'whole-coordinates', 'not-divided'],
      default: 'none',
      about: 'Three classic slips, made on both sides.',
    },
    contrast: { type: 'number', default: 3.5, min: 1, max: 8 },
    low: { type: 'colour', default: '#0b2447' },
    middle: { type: 'colour', default: '#3f8fa8' },
    high: { type: 'colour', default: '#fdf3d8' },
  },
  presets: {
    smoke: {
      style: 'turbulence',
      scale: 3,
      octaves: 8,
      gain: 0.55,
      low: '#0c0c12',
      middle: '#565a70',
      high: '#f1ece4',
    },
    lava: {
      style: 'ridged',
      scale: 4,
      octaves: 8,
      contrast: 4.5,
      low: '#120507',
      middle: '#8f1d14',
      high: '#ffd166',
    },
    paper: {
      scale: 24,
      gain: 0.85,
      contrast: 3,
      seamless: true,
      low: '#b39b73',
      middle: '#e2d3b3',
      high: '#fffaf0',
    },
    grey: { contrast: 1, low: '#000000', middle: '#808080', high: '#ffffff' },
  },
  stages: {
    first: { range: [-0.7, 0.7], about: 'One layer of gradient noise: the broad shapes.' },
    last: { range: [-0.7, 0.7], about: 'The finest layer. It is the same kind of noise, only smaller.' },
    sum: {
      range: [0, 1],
      about: 'All layers, divided by the sum of their amplitudes so that the result stays in 0..1.',
    },
    tone: {
      range: [0, 1],
      about: 'The sum huddles round its mean, so it is stretched before it picks a colour.',
    },
  },

  // Each layer's frequency is the last one's times lacunarity, and its weight the last one's times gain.
  prepare(u) {
    const scale = u.mistake === 'scale-unused' ? 1 : u.scale;
    return planOctaves({ ...u, scale, offset: [u.offset[0] + u.time * u.drift, u.offset[1]] });
  },

  caveats: (u) => [octavesCaveat(u.visibleOctaves, u.octaves)],

  pixel(x, y, u) {
    // Add the layers.
    let total = 0;
    for (let i = 0; i < u.visibleOctaves; i++) {
      let px = x * u.frequency[2 * i] + u.origin[2 * i];
      let py = y * u.frequency[2 * i + 1] + u.origin[2 * i + 1];
      if (u.mistake === 'whole-coordinates') {
        px = Math.floor(px);
        py = Math.floor(py);
      }
      let layer = tiledGradientNoise(px, py, u.period[2 * i], u.period[2 * i + 1], u.octaveSeed[i]);
      if (u.style === 'turbulence') layer = Math.abs(layer) - MEAN_FOLD;
      if (u.style === 'ridged') layer = MEAN_FOLD - Math.abs(layer);
      if (i === 0) stage('first', layer);
      stage('last', layer);
      total += layer * u.weight[i];
    }
    let sum = 0.5 + 0.5 * total;
    if (u.mistake === 'not-divided') sum *= u.amplitudeSum;
    stage('sum', sum);

    // Stretch, and colour.
    const tone = clamp(0.5 + (sum - 0.5) * u.contrast, 0, 1);
    stage('tone', tone);
    const lower = smoothstep(-0.1, 0.6, tone);
    const upper = smoothstep(0.4, 1.1, tone);
    return mixColours(mixColours(u.low, u.middle, lower), u.high, upper);
  },
});
