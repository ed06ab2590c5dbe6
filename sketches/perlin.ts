import {
  contour,
  defineSketch,
  fract,
  hash,
  hillshade,
  length,
  lightFrom,
  mix,
  mixColours,
  perlinNoiseFrom,
  perlinSlope,
  planView,
  quintic,
  rampColours,
  stage,
  viewCaveat,
} from 'diptych';

// The least blur of a thread's edge, as a share of the way to the next thread.
const SOFTNESS = 0.02;

export default defineSketch({
  title: 'Perlin noise',
  summary: "Ken Perlin's improved noise, with his own table of numbers, drapes a sheet of threads.",
  lesson: {
    idea: 'Ken Perlin put a random slope, not a random value, at each corner of the grid. The noise is zero at the corners and its hills lie between them, so the grid hardly shows. This is his improved version of 2002: a shuffled table of 256 numbers picks one of twelve slopes, and a fifth-degree curve blends them. The picture is a slice that moves through a 3D noise.',
    tryThis:
      "Turn comb off to see the noise's own contour lines. Then add 256 to the offset: the table wraps round, and the picture is the same.",
  },
  order: 110,
  tags: ['noise'],
  params: {
    scale: { type: 'number', default: 2.6, min: 1, max: 8, about: 'Cells across the picture.' },
    threads: { type: 'integer', default: 18, min: 2, max: 24, about: 'Threads to a cell.' },
    bend: {
      type: 'number',
      default: 0.55,
      min: 0,
      max: 1,
      about: 'How far the noise lifts the threads, in cells.',
    },
    comb: {
      type: 'boolean',
      default: true,
      about: 'Threads run from side to side. Without it they follow the noise alone.',
    },
    thickness: {
      type: 'number',
      default: 0.6,
      min: 0.1,
      max: 1,
      about: 'How much of the ground the threads cover.',
    },
    sun: {
      type: 'number',
      default: 110,
      min: 0,
      max: 360,
      about: 'Where the light comes from, in degrees from the right.',
    },
    speed: { type: 'number', default: 0.12, min: 0, max: 2, about: 'Cells a second, along the third axis.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    ground: { type: 'colour', default: '#0c0a22' },
    darkest: { type: 'colour', default: '#2d5bff' },
    dark: { type: 'colour', default: '#b13fe0' },
    light: { type: 'colour', default: '#ff6b6b' },
    lightest: { type: 'colour', default: '#ffe08a' },
  },
  presets: {
    engraving: {
      scale: 3,
      threads: 22,
      bend: 0.4,
      thickness: 0.75,
      ground: '#14202e',
      darkest: '#f4ecd8',
      dark: '#f4ecd8',
      light: '#f4ecd8',
      lightest: '#fffaf0',
    },
    contours: {
      comb: false,
      scale: 3,
      threads: 12,
      bend: 1,
      thickness: 0.45,
      ground: '#f7f1e3',
      darkest: '#123a73',
      dark: '#1f9aa5',
      light: '#f0a030',
      lightest: '#c62f2f',
    },
    ribbons: {
      scale: 2,
      threads: 8,
      bend: 0.6,
      thickness: 0.9,
      ground: '#04181c',
      darkest: '#0a6a74',
      dark: '#27c2a0',
      light: '#d6f28a',
      lightest: '#ffffff',
    },
  },
  stages: {
    slope: {
      range: [-1, 1],
      about: 'The slope of the nearest corner alone. It passes through the same grey at every corner.',
    },
    ease: { range: [0, 1], about: "The weights that blend the corners' slopes: red along x, green along y." },
    noise: { range: [-0.8, 0.8], about: 'The eight slopes round the point, blended.' },
    shade: { range: [0, 1], about: 'The noise, lit as if it were hills.' },
    thread: {
      range: [0, 1],
      about: 'Level lines, lifted by the noise. They are thicker where the light falls.',
    },
  },

  // Perlin's table is fixed, so the seed picks a place among its 256 cells each way.
  prepare(u) {
    const centre = [...u.offset, u.time * u.speed].map(
      (value, axis) => value + (hash(3 * u.seed + axis) & 255),
    );
    return { ...planView(u, u.scale, centre), toSun: lightFrom(u.sun, 30) };
  },

  caveats: (u) => [viewCaveat(u)],

  pixel(x, y, u) {
    const px = x * u.perPixel + u.origin[0];
    const py = y * u.perPixel + u.origin[1];
    const pz = u.origin[2];
    const column = u.cell[0];
    const row = u.cell[1];
    const layer = u.cell[2];

    // What the noise is made of.
    const nearX = Math.floor(px + 0.5);
    const nearY = Math.floor(py + 0.5);
    stage(
      'slope',
      perlinSlope(column + nearX, row + nearY, layer + Math.floor(pz), px - nearX, py - nearY, 0),
    );
    stage('ease', quintic(fract(px)), quintic(fract(py)));

    // Read it here, and a step away each way for its slope.
    const noise = perlinNoiseFrom(column, row, layer, px, py, pz);
    const slopeX = (perlinNoiseFrom(column, row, layer, px + u.apart, py, pz) - noise) / u.apart;
    const slopeY = (perlinNoiseFrom(column, row, layer, px, py + u.apart, pz) - noise) / u.apart;
    const shade = 0.5 + 0.5 * hillshade(slopeX, slopeY, u.toSun);
    stage('noise', noise);
    stage('shade', shade);

    // Draw a thread wherever the level is whole.
    const rise = u.comb ? 1 : 0;
    const level = u.threads * (rise * fract(py) - u.bend * noise);
    const steepness = u.threads * length(u.bend * slopeX, rise - u.bend * slopeY);
    const share = u.thickness * mix(0.15, 1, shade * shade);
    const thread = contour(level, share, Math.max(steepness * u.perPixel, SOFTNESS));
    stage('thread', thread);

    return mixColours(u.ground, rampColours(u.darkest, u.dark, u.light, u.lightest, 0.5 + noise), thread);
  },
});
