import {
  defineSketch,
  directionAt,
  fbm3d,
  mix,
  mixColours,
  octavesCaveat,
  planView,
  seedAt3d,
  smoothstep,
  stage,
  viewCaveat,
} from 'diptych';

// How far towards the sun, in cells, the cloud is read for its own relief and for the shadow of its bulk.
const NEAR = 0.05;
const FAR = 0.2;

export default defineSketch({
  title: 'Clouds',
  summary: 'A slice through 3D fBm drifts across the sky and changes as it goes.',
  lesson: {
    idea: 'Where fBm is above a threshold there is cloud, and elsewhere sky. Wind slides the noise sideways, and moving through its third axis makes the clouds grow and melt. For light, read the noise again a little way towards the sun: if there is more cloud there, this point is in its shadow.',
    tryThis: 'Set wind to 0, so that only the third axis moves. Then swing the sun round.',
  },
  order: 190,
  tags: ['noise', 'fractal', 'landscape'],
  params: {
    scale: { type: 'number', default: 2.6, min: 1, max: 8, about: 'Cells across the picture.' },
    cover: { type: 'number', default: 0.5, min: 0, max: 1, about: 'How much of the sky is cloud.' },
    softness: {
      type: 'number',
      default: 0.3,
      min: 0.05,
      max: 1,
      about: "How gradually a cloud's edge thins out.",
    },
    octaves: { type: 'integer', default: 7, min: 1, max: 9, about: 'How many layers are added.' },
    gain: { type: 'number', default: 0.54, min: 0.3, max: 0.7, about: 'How much strength each layer keeps.' },
    shadow: { type: 'number', default: 0.75, min: 0, max: 1, about: 'How much light the clouds stop.' },
    sun: {
      type: 'number',
      default: 110,
      min: 0,
      max: 360,
      about: 'Where the light comes from, in degrees from the right.',
    },
    perspective: {
      type: 'number',
      default: 0.45,
      min: 0,
      max: 0.6,
      about: 'How far the bottom of the picture recedes. At 0 we look straight up.',
    },
    wind: { type: 'number', default: 0.06, min: 0, max: 1, about: 'Cells a second, sideways.' },
    change: { type: 'number', default: 0.03, min: 0, max: 1, about: 'Cells a second, along the third axis.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    zenith: { type: 'colour', default: '#1a5fc0' },
    horizon: { type: 'colour', default: '#a8d4f5' },
    lit: { type: 'colour', default: '#fffdf6' },
    shaded: { type: 'colour', default: '#7f92b5' },
  },
  presets: {
    sunset: {
      cover: 0.55,
      sun: 260,
      shadow: 0.85,
      perspective: 0.6,
      zenith: '#27306e',
      horizon: '#ffa85c',
      lit: '#ffc48c',
      shaded: '#55335f',
    },
    storm: {
      cover: 0.72,
      softness: 0.35,
      shadow: 0.95,
      scale: 3.5,
      perspective: 0.6,
      sun: 270,
      wind: 0.2,
      change: 0.1,
      zenith: '#5d7f9c',
      horizon: '#fff0c0',
      lit: '#f4efe2',
      shaded: '#1c2330',
    },
    fair: {
      cover: 0.36,
      softness: 0.3,
      scale: 4.5,
      gain: 0.52,
      shadow: 0.8,
      zenith: '#0f6ad8',
      horizon: '#9fdcff',
    },
    moonlit: {
      cover: 0.5,
      softness: 0.7,
      gain: 0.6,
      shadow: 0.8,
      perspective: 0,
      zenith: '#030718',
      horizon: '#10224a',
      lit: '#b9cbf0',
      shaded: '#141c38',
    },
  },
  stages: {
    noise: { range: [-0.35, 0.35], about: 'A slice of 3D fBm, laid overhead in perspective.' },
    cloud: { range: [0, 1], about: 'What rises above the threshold that cover sets.' },
    light: { range: [0, 1], about: 'Bright where the cloud thins towards the sun.' },
  },

  prepare(u) {
    const centre = [u.offset[0] - u.time * u.wind, u.offset[1], u.time * u.change];
    return {
      ...planView(u, u.scale, centre),
      toSun: directionAt(u.sun / 360),
      threshold: mix(0.2, -0.25, u.cover),
    };
  },

  caveats: (u) => [viewCaveat(u), octavesCaveat(-Math.log2(u.perPixel), u.octaves)],

  pixel(x, y, u) {
    // Lower in the picture the sky is further away, so a pixel covers more of it and shows fewer layers.
    const low = 1 - y / u.height;
    const depth = 1 / (1 - u.perspective * low);
    const px = (0.5 * u.width + (x - 0.5 * u.width) * depth) * u.perPixel + u.origin[0];
    const py = (u.height + (y - u.height) * depth) * u.perPixel + u.origin[1];
    const pz = u.origin[2];
    const layers = Math.min(u.octaves, -Math.log2(u.perPixel * depth * depth));
    const seed = seedAt3d(u.cell[0], u.cell[1], u.cell[2], u.seed);

    // Cloud is what rises above the threshold.
    const noise = fbm3d(px, py, pz, layers, 2, u.gain, seed);
    const cloud = smoothstep(0, 0.25 * u.softness, noise - u.threshold);
    stage('noise', noise);
    stage('cloud', cloud);

    // More cloud towards the sun means less light here.
    const near = fbm3d(
      px + NEAR * u.toSun[0],
      py + NEAR * u.toSun[1],
      pz,
      Math.min(layers, 5),
      2,
      u.gain,
      seed,
    );
    const far = fbm3d(px + FAR * u.toSun[0], py + FAR * u.toSun[1], pz, Math.min(layers, 3), 2, u.gain, seed);
    const blocked = 5 * (near - noise) + 3 * (near - u.threshold) + 2 * (far - u.threshold);
    const light = 1 - u.shadow * smoothstep(-0.3, 1.5, blocked);
    stage('light', light);

    // Distant clouds fade into the sky.
    const clear = 1 - u.perspective * low * low * low;
    const sky = mixColours(u.zenith, u.horizon, low * low);
    return mixColours(sky, mixColours(u.shaded, u.lit, light), cloud * clear);
  },
});
