import {
  clamp,
  cubic,
  defineSketch,
  directionAt,
  length,
  mix,
  planView,
  quintic,
  rampColours,
  random,
  scaleColour,
  seedAt,
  smoothstep,
  stage,
  terrace,
  viewCaveat,
} from 'diptych';

function ease(t: number, easing: string): number {
  if (easing === 'cubic') return cubic(t);
  return easing === 'quintic' ? quintic(t) : t;
}

/** Value noise, spelt out: four random corners, mixed along x and then along y. */
function noiseAt(x: number, y: number, easing: string, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const easeX = ease(x - column, easing);
  const easeY = ease(y - row, easing);
  const lower = mix(random(column, row, seed), random(column + 1, row, seed), easeX);
  const upper = mix(random(column, row + 1, seed), random(column + 1, row + 1, seed), easeX);
  stage('corners', random(column, row, seed));
  stage('rows', lower);
  return mix(lower, upper, easeY);
}

export default defineSketch({
  title: 'Value noise',
  summary: 'Random numbers on a grid, blended smoothly, cut into sheets of coloured paper.',
  lesson: {
    idea: "White noise jumps from cell to cell. Keep its numbers only at the grid's corners and blend between them, and you have rolling hills. An S-shaped blend arrives at each corner flat, so the hills have no creases. The grid still shows in their squarish outlines, which is why Ken Perlin went on to gradient noise.",
    tryThis: "Set easing to linear, and look for the creases along the grid's lines.",
  },
  order: 100,
  tags: ['noise'],
  params: {
    scale: { type: 'number', default: 5, min: 1, max: 20, about: 'Cells across the picture.' },
    easing: {
      type: 'choice',
      options: ['linear', 'cubic', 'quintic'],
      default: 'cubic',
      about: 'The curve that blends one corner into the next.',
    },
    sheets: {
      type: 'integer',
      default: 9,
      min: 2,
      max: 20,
      about: 'How many levels the hills are cut into.',
    },
    depth: { type: 'number', default: 0.5, min: 0, max: 1, about: 'How dark the shadows are.' },
    sun: {
      type: 'number',
      default: 120,
      min: 0,
      max: 360,
      about: 'Where the light comes from, in degrees from the right.',
    },
    drift: { type: 'number', default: 0.1, min: 0, max: 2, about: 'Cells a second.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    darkest: { type: 'colour', default: '#12304f' },
    dark: { type: 'colour', default: '#1b8a8f' },
    light: { type: 'colour', default: '#f3dfae' },
    lightest: { type: 'colour', default: '#ee6a43' },
  },
  presets: {
    canyon: {
      scale: 3.5,
      sheets: 14,
      depth: 0.5,
      darkest: '#3a1024',
      dark: '#b23a2a',
      light: '#f29a4a',
      lightest: '#fdeccb',
    },
    creases: {
      easing: 'linear',
      scale: 5,
      sheets: 7,
      darkest: '#2b2470',
      dark: '#8c5bc7',
      light: '#f59ab8',
      lightest: '#fff4e6',
    },
    camouflage: {
      easing: 'quintic',
      scale: 11,
      sheets: 4,
      depth: 0.15,
      darkest: '#1f2a1c',
      dark: '#4f6334',
      light: '#9a9460',
      lightest: '#dccfa3',
    },
  },
  stages: {
    corners: { range: [0, 1], about: "One random number for each cell's lower left corner: white noise." },
    rows: { range: [0, 1], about: 'Blended along x, towards the next corner.' },
    noise: { range: [0, 1], about: 'Two such rows, blended along y. This is value noise.' },
    tone: { range: [0, 1], about: 'The height, rounded down to a whole sheet.' },
    shadow: { range: [0.4, 1], about: 'Dark where a higher sheet lies a little way towards the sun.' },
  },

  prepare(u) {
    const view = planView(u, u.scale, [u.offset[0] + u.time * u.drift, u.offset[1]]);
    return { ...view, toSun: directionAt(u.sun / 360).map((way) => (way * 0.55) / u.sheets) };
  },

  caveats: (u) => [viewCaveat(u)],

  pixel(x, y, u) {
    const px = x * u.perPixel + u.origin[0];
    const py = y * u.perPixel + u.origin[1];
    const seed = seedAt(u.cell[0], u.cell[1], u.seed);

    // Read the noise towards the sun, a pixel away each way, and here.
    const sunward = noiseAt(px + u.toSun[0], py + u.toSun[1], u.easing, seed);
    const right = noiseAt(px + u.perPixel, py, u.easing, seed);
    const above = noiseAt(px, py + u.perPixel, u.easing, seed);
    const noise = noiseAt(px, py, u.easing, seed);
    stage('noise', noise);

    // Cut it into sheets. The slope says how to make each cut one pixel wide.
    const sheet = terrace(noise * u.sheets, length(right - noise, above - noise) * u.sheets);
    const tone = clamp(sheet / (u.sheets - 1), 0, 1);
    stage('tone', tone);

    // Higher sheets cast shadows.
    const shadow = 1 - u.depth * smoothstep(0.5, 1.7, sunward * u.sheets - sheet);
    stage('shadow', shadow);

    return scaleColour(rampColours(u.darkest, u.dark, u.light, u.lightest, tone), shadow);
  },
});
