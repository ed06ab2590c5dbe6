import {
  clamp,
  cubic,
  defineSketch,
  directionAt,
  fbm,
  fract,
  mixColours,
  octavesCaveat,
  planView,
  rampColours,
  seedAt,
  smoothstep,
  stage,
  viewCaveat,
  visibleOctaves,
} from 'diptych';

// How many streaks lie between the darkest tone and the lightest.
const STREAKS = 6;

export default defineSketch({
  title: 'Domain warping',
  summary: 'Noise pushes the point at which noise is read, twice over, and the picture flows like ink.',
  lesson: {
    idea: 'To bend a pattern, leave it alone and move the point at which you read it. Here two fBms make an arrow that pushes the point; two more, read there, push it again; and a last one gives the tone. Ken Perlin warped stripes this way, and Inigo Quilez made the nested form well known.',
    tryThis: 'Set both pushes to 0 for plain fBm. Raise the second alone, then the first.',
  },
  order: 170,
  tags: ['noise', 'fractal'],
  params: {
    scale: { type: 'number', default: 2.2, min: 1, max: 8, about: 'Cells across the picture.' },
    first: { type: 'number', default: 3, min: 0, max: 4, about: 'How hard the first arrow pushes.' },
    second: { type: 'number', default: 3, min: 0, max: 4, about: 'How hard the second arrow pushes.' },
    octaves: { type: 'integer', default: 5, min: 1, max: 8, about: 'How many layers each fBm has.' },
    gain: { type: 'number', default: 0.36, min: 0.2, max: 0.6, about: 'How much strength each layer keeps.' },
    contrast: { type: 'number', default: 1.5, min: 1, max: 3 },
    streaks: {
      type: 'number',
      default: 0.75,
      min: 0,
      max: 1,
      about: 'Ripples the colour along level lines of the tone, to show the flow.',
    },
    speed: { type: 'number', default: 0.01, min: 0, max: 0.2, about: 'Laps of the stirring in a second.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    darkest: { type: 'colour', default: '#050a2e' },
    dark: { type: 'colour', default: '#1259b0' },
    light: { type: 'colour', default: '#f2f3e6' },
    lightest: { type: 'colour', default: '#f5901e' },
    tint: { type: 'colour', default: '#069aa3' },
  },
  presets: {
    nebula: {
      scale: 2.5,
      first: 1.5,
      second: 2,
      octaves: 8,
      gain: 0.56,
      contrast: 2.2,
      streaks: 0,
      darkest: '#03020c',
      dark: '#2a1263',
      light: '#c2418f',
      lightest: '#ffe3b3',
      tint: '#0c4a8f',
    },
    endpaper: {
      scale: 1.6,
      first: 4,
      second: 4,
      octaves: 3,
      gain: 0.33,
      contrast: 1.7,
      streaks: 0.8,
      darkest: '#1a1f4d',
      dark: '#b8322e',
      light: '#f2b84b',
      lightest: '#fbf3df',
      tint: '#7a1f4f',
    },
    smoke: {
      first: 2,
      second: 2.5,
      gain: 0.42,
      contrast: 1.9,
      streaks: 0,
      darkest: '#050506',
      dark: '#2d3138',
      light: '#9aa1ab',
      lightest: '#ffffff',
      tint: '#28374d',
    },
  },
  stages: {
    plain: { range: [-0.5, 0.5], about: 'An fBm, read where the pixel is.' },
    first: { range: [-0.5, 0.5], about: 'Two fBms make an arrow: red is its x, and green its y.' },
    second: { range: [-0.5, 0.5], about: 'Two more, read where the first arrow points.' },
    tone: { range: [0, 1], about: 'One more, read where the second arrow points.' },
  },

  // Warping squeezes detail together, so the octaves and the streaks fade sooner.
  prepare(u) {
    const view = planView(u, u.scale, u.offset);
    const squeeze = 1 + 0.25 * (u.first + u.second);
    const finest = view.perPixel * squeeze;
    const streakDepth = 0.25 * u.streaks * (1 - smoothstep(0.1, 0.5, finest * STREAKS * u.contrast));
    return {
      ...view,
      stir: directionAt(u.time * u.speed),
      layers: visibleOctaves(u.octaves, finest),
      streakDepth,
    };
  },

  caveats: (u) => [
    viewCaveat(u),
    octavesCaveat(u.layers, u.octaves),
    u.streaks > 0 && u.streakDepth === 0 && 'The streaks are too fine to paint.',
  ],

  pixel(x, y, u) {
    const px = x * u.perPixel + u.origin[0];
    const py = y * u.perPixel + u.origin[1];
    const seed = seedAt(u.cell[0], u.cell[1], u.seed);

    // The first arrow.
    const firstX = fbm(px, py, u.layers, 2, u.gain, seed);
    const firstY = fbm(px, py, u.layers, 2, u.gain, seed + 1);
    stage('plain', firstX);
    stage('first', firstX, firstY);

    // The second is read where the first points. Time stirs that place round.
    const qx = px + u.first * firstX + u.stir[0];
    const qy = py + u.first * firstY + u.stir[1];
    const secondX = fbm(qx, qy, u.layers, 2, u.gain, seed + 2);
    const secondY = fbm(qx, qy, u.layers, 2, u.gain, seed + 3);
    stage('second', secondX, secondY);

    // The tone is read where the second points.
    const rx = px + u.second * secondX;
    const ry = py + u.second * secondY;
    const tone = clamp(0.5 + u.contrast * fbm(rx, ry, u.layers, 2, u.gain, seed + 4), 0, 1);
    stage('tone', tone);

    // The second arrow tints it, and streaks follow the tone.
    const tint = smoothstep(-0.1, 0.15, secondY);
    const streaked = tone + u.streakDepth * (cubic(Math.abs(2 * fract(STREAKS * tone) - 1)) - 0.7);
    return rampColours(u.darkest, mixColours(u.dark, u.tint, tint), u.light, u.lightest, streaked);
  },
});
