import { defineSketch, fract, mix, smoothstep, stage, valueNoise } from 'diptych';

export default defineSketch({
  title: 'Ripples',
  summary: 'Rings spread from the centre, bent by noise.',
  params: {
    rings: { type: 'number', default: 8, min: 1, max: 20, about: 'Rings in the height of the picture.' },
    bend: { type: 'number', default: 0.1, min: 0, max: 0.3, about: 'How far the noise pushes them.' },
    trough: { type: 'colour', default: '#12355b' },
    crest: { type: 'colour', default: '#9ad1d4' },
  },
  presets: { calm: { bend: 0 }, choppy: { rings: 16, bend: 0.25 } },
  stages: {
    noise: { range: [0, 1], about: 'Smooth noise, four cells high.' },
    wave: { range: [-1, 1], about: 'A sine of the distance from the centre.' },
  },

  pixel(x, y, u) {
    // From the centre, in heights of the picture.
    const px = (x - u.width / 2) / u.height;
    const py = (y - u.height / 2) / u.height;

    const noise = valueNoise(px * 4, py * 4, u.seed);
    stage('noise', noise);

    // Only the time's fraction counts, which keeps float32 exact however late it gets.
    const phase = (Math.hypot(px, py) + noise * u.bend) * u.rings - fract(u.time / 2);
    const wave = Math.sin(2 * Math.PI * fract(phase));
    stage('wave', wave);

    const tone = smoothstep(-1, 1, wave);
    return [
      mix(u.trough[0], u.crest[0], tone),
      mix(u.trough[1], u.crest[1], tone),
      mix(u.trough[2], u.crest[2], tone),
    ];
  },
});
