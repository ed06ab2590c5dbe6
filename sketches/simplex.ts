import {
  cubic,
  defineSketch,
  directionAt,
  fract,
  hillshade,
  length,
  lightFrom,
  mix,
  planView,
  ramp,
  seedAt,
  simplexNoise,
  smoothstep,
  stage,
  viewCaveat,
} from 'diptych';

/** Two noises on one grid. Trading one for the other swings every corner's slope round. */
function noiseAt(x: number, y: number, blend: readonly number[], seed: number): number {
  return blend[0] * simplexNoise(x, y, seed) + blend[1] * simplexNoise(x, y, seed + 1);
}

export default defineSketch({
  title: 'Simplex noise',
  summary: 'Noise on a grid of triangles has rounder shapes, here poured as glossy enamel.',
  lesson: {
    idea: "Ken Perlin's simplex noise (2001) swaps squares for triangles. Each corner adds a random slope that fades out within a circle, so nothing needs blending and no axis is favoured. A point has three corners in place of four, and in 3D four in place of eight. The grid here is Stefan Gustavson and Ian McEwan's, whose rows lie exactly one apart.",
    tryThis:
      'Raise grid and let it play. The triangles stay still while the shapes turn round their corners.',
  },
  order: 135,
  tags: ['noise'],
  params: {
    scale: { type: 'number', default: 2.4, min: 1, max: 16, about: 'Cells across the picture.' },
    ripples: {
      type: 'number',
      default: 5,
      min: 0,
      max: 8,
      about: "Ripples for each unit of the noise's height.",
    },
    relief: { type: 'number', default: 0.6, min: 0, max: 1, about: 'How steep the ripples are.' },
    gloss: { type: 'number', default: 0.7, min: 0, max: 1, about: 'How bright the highlights are.' },
    grid: { type: 'number', default: 0, min: 0, max: 1, about: 'Draws the triangles.' },
    sun: {
      type: 'number',
      default: 125,
      min: 0,
      max: 360,
      about: 'Where the light comes from, in degrees from the right.',
    },
    speed: { type: 'number', default: 0.04, min: 0, max: 0.5, about: 'Turns a second.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    darkest: { type: 'colour', default: '#10205e' },
    dark: { type: 'colour', default: '#0fa3c9' },
    light: { type: 'colour', default: '#fff0cf' },
    lightest: { type: 'colour', default: '#f2484b' },
  },
  presets: {
    triangles: {
      scale: 5,
      ripples: 0,
      relief: 0.3,
      gloss: 0,
      grid: 0.7,
      darkest: '#1c2a6b',
      dark: '#5aa0d8',
      light: '#fbe3c0',
      lightest: '#e2543a',
    },
    gold: {
      scale: 2,
      ripples: 5,
      relief: 0.7,
      gloss: 1,
      darkest: '#2a1403',
      dark: '#8f5a10',
      light: '#e3a92f',
      lightest: '#ffeeb0',
    },
    coral: {
      scale: 6,
      ripples: 2,
      relief: 0.5,
      gloss: 0.4,
      darkest: '#2a0b3d',
      dark: '#c22d6e',
      light: '#ff9170',
      lightest: '#fff0d6',
    },
  },
  stages: {
    triangles: {
      range: [0, 1],
      about: "How near the point is to each of its triangle's three corners, as red, green and blue.",
    },
    noise: { range: [-0.8, 0.8], about: "The three corners' faded slopes, added." },
    ripple: { range: [-1, 1], about: "A wave that follows the noise's height." },
    shade: { range: [0, 1], about: 'The wave tilts the surface towards the sun and away.' },
  },

  prepare(u) {
    return {
      ...planView(u, u.scale, u.offset),
      blend: directionAt(u.time * u.speed),
      toSun: lightFrom(u.sun, 40),
      toGlint: lightFrom(u.sun, 60),
    };
  },

  caveats: (u) => [viewCaveat(u)],

  pixel(x, y, u) {
    const px = x * u.perPixel + u.origin[0];
    const py = y * u.perPixel + u.origin[1];
    const seed = seedAt(2 * u.cell[0], 2 * u.cell[1], u.seed);

    // Leaning the grid makes squares of it, each cut into two triangles.
    const across = fract(px + 0.5 * py);
    const up = fract(py);
    const first = 1 - Math.max(across, up);
    const middle = Math.abs(across - up);
    const last = Math.min(across, up);
    const line = 1 - smoothstep(0, 1.5 * u.perPixel, Math.min(first, middle, last));
    stage('triangles', first, middle, last);

    // Read the noise here, and a step away each way for its slope.
    const noise = noiseAt(px, py, u.blend, seed);
    const slopeX = (noiseAt(px + u.apart, py, u.blend, seed) - noise) / u.apart;
    const slopeY = (noiseAt(px, py + u.apart, u.blend, seed) - noise) / u.apart;
    stage('noise', noise);

    // Ripple it, except where the ripples would be too fine to see.
    const visible = 1 - smoothstep(0.1, 0.4, length(slopeX, slopeY) * u.ripples * u.perPixel);
    const ripple = visible * (2 * cubic(Math.abs(2 * fract(noise * u.ripples) - 1)) - 1);
    stage('ripple', ripple);

    // Light it.
    const tilt = u.relief * ripple;
    const shade = 0.5 + 0.5 * hillshade(tilt * slopeX, tilt * slopeY, u.toSun);
    const glint = smoothstep(0.9, 1.02, hillshade(tilt * slopeX, tilt * slopeY, u.toGlint));
    const white = Math.max(u.gloss * glint * glint, u.grid * line);
    stage('shade', shade);

    const colour = [0, 0, 0];
    for (let c = 0; c < 3; c++) {
      const enamel = ramp(u.darkest[c], u.dark[c], u.light[c], u.lightest[c], 0.5 + 0.9 * noise);
      colour[c] = mix(enamel * mix(0.25, 1.1, shade), 1, white);
    }
    return colour;
  },
});
