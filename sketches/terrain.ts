import {
  clamp,
  contour,
  defineSketch,
  gradientNoise,
  hillshade,
  length,
  lightFrom,
  MAX_OCTAVES,
  mix,
  octavesCaveat,
  planOctaves,
  ramp,
  smoothstep,
  stage,
} from 'diptych';

// The mean of |noise|, taken off each folded layer so that mountains neither rise nor sink as a whole.
const MEAN_FOLD = 0.18;
const CONTOURS = 25;
// Where the ground is flatter than this, rounding would decide what is wet.
const SHARPEST_COAST = 0.0002;
// What is left in full shadow.
const SKY_LIGHT = [0.32, 0.36, 0.48];

type Land = ReturnType<typeof planOctaves> & { sea: number; ridges: number };

/** fBm in 0..1. The higher the land so far, the more each further layer is folded into ridges. */
function heightAt(x: number, y: number, u: Land): number {
  let height = 0.5;
  for (let i = 0; i < u.visibleOctaves; i++) {
    const layer = gradientNoise(
      x * u.frequency[2 * i] + u.origin[2 * i],
      y * u.frequency[2 * i + 1] + u.origin[2 * i + 1],
      u.octaveSeed[i],
    );
    const rugged = i === 0 ? 0 : u.ridges * smoothstep(0, 0.2, height - u.sea);
    height += u.weight[i] * mix(layer, 2.2 * (MEAN_FOLD - Math.abs(layer)), rugged);
  }
  return clamp(height, 0, 1);
}

export default defineSketch({
  title: 'Terrain',
  summary: 'Read fBm as height, flood it and light it, and it is a map.',
  lesson: {
    idea: 'Benoit Mandelbrot saw that coasts and mountains are rough at every scale, as fBm is. Call its value height, and everything under one level is sea. Height picks the colours and slope picks the light. Following Ken Musgrave, the layers depend on the land so far: lowlands stay gentle, and highlands fold into ridges.',
    tryThis:
      'Raise the sea until only islands are left. Then lower the octaves, and watch the coast lose its bays.',
  },
  order: 180,
  tags: ['noise', 'fractal', 'landscape'],
  params: {
    scale: {
      type: 'number',
      default: 3,
      min: 1,
      max: 12,
      about: 'Noise cells across the picture in the first layer.',
    },
    octaves: { type: 'integer', default: 8, min: 1, max: 10, about: 'How many layers are added.' },
    gain: { type: 'number', default: 0.46, min: 0.3, max: 0.6, about: 'How much strength each layer keeps.' },
    sea: { type: 'number', default: 0.47, min: 0, max: 0.8, about: 'The height of the water.' },
    ridges: { type: 'number', default: 0.8, min: 0, max: 1, about: 'How sharply the highlands fold.' },
    snowline: {
      type: 'number',
      default: 0.24,
      min: 0.05,
      max: 0.8,
      about: 'How far above the sea the snow begins.',
    },
    relief: {
      type: 'number',
      default: 0.85,
      min: 0,
      max: 3,
      about: 'How steep the light makes the land look.',
    },
    contours: {
      type: 'number',
      default: 0.08,
      min: 0,
      max: 1,
      about: 'How dark the lines of equal height are.',
    },
    sun: {
      type: 'number',
      default: 135,
      min: 0,
      max: 360,
      about: 'Where the light comes from, in degrees from the right.',
    },
    drift: { type: 'number', default: 0.03, min: 0, max: 2, about: 'Cells a second.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    deep: { type: 'colour', default: '#0b2f57' },
    shallow: { type: 'colour', default: '#3fb5c4' },
    sand: { type: 'colour', default: '#ead9a4' },
    grass: { type: 'colour', default: '#7fae4e' },
    forest: { type: 'colour', default: '#2f6b3c' },
    rock: { type: 'colour', default: '#8c7a66' },
    snow: { type: 'colour', default: '#ffffff' },
  },
  presets: {
    archipelago: {
      scale: 5,
      sea: 0.57,
      snowline: 0.4,
      contours: 0,
      deep: '#06437a',
      shallow: '#45e0d0',
      sand: '#fff0c2',
      grass: '#58b447',
      forest: '#1c7040',
    },
    alps: {
      scale: 2.5,
      sea: 0.33,
      ridges: 1,
      gain: 0.43,
      snowline: 0.36,
      relief: 0.9,
      contours: 0,
      sand: '#a9bf78',
      rock: '#7d7a7c',
    },
    atlas: {
      octaves: 6,
      gain: 0.45,
      ridges: 0.3,
      relief: 0.35,
      contours: 0.6,
      snowline: 0.32,
      deep: '#8fbfd9',
      shallow: '#dff0f2',
      sand: '#b7d3a0',
      grass: '#e3e6ae',
      forest: '#efcf94',
      rock: '#c98f62',
      snow: '#fbf3ea',
    },
    mars: {
      scale: 2,
      sea: 0.1,
      snowline: 0.7,
      relief: 1,
      gain: 0.44,
      ridges: 0.7,
      contours: 0,
      sand: '#3d1c16',
      grass: '#66291a',
      forest: '#b5562b',
      rock: '#e39a5f',
      snow: '#f8e3c8',
    },
  },
  stages: {
    height: { range: [0, 1], about: 'The sum of the layers. Export this stage for a height map.' },
    land: { range: [0, 1], about: 'What lies above the sea.' },
    shade: {
      range: [0, 1],
      about: 'How squarely the ground faces the sun, from the heights of two neighbours.',
    },
    contour: { range: [0, 1], about: 'Lines of equal height, evenly spaced from the coast up and down.' },
  },

  prepare(u) {
    const offset = [u.offset[0] + u.time * u.drift, u.offset[1]];
    const perPixel = u.scale / Math.min(u.width, u.height);
    // Slopes are measured over a pixel, or in a huge picture over half a cell of the finest layer there can be.
    const apart = Math.max(1, 2 ** -MAX_OCTAVES / perPixel);
    return { ...planOctaves({ ...u, lacunarity: 2, offset }), perPixel, apart, toSun: lightFrom(u.sun, 40) };
  },

  caveats: (u) => [octavesCaveat(u.visibleOctaves, u.octaves)],

  pixel(x, y, u) {
    // Read the height here, and a step away each way.
    const height = heightAt(x, y, u);
    const riseX = (heightAt(x + u.apart, y, u) - height) / u.apart;
    const riseY = (heightAt(x, y + u.apart, u) - height) / u.apart;
    const rise = length(riseX, riseY);
    stage('height', height);

    // Flood it, with a coast one pixel wide.
    const above = height - u.sea;
    const blur = Math.max(rise, SHARPEST_COAST);
    const land = smoothstep(-blur, blur, above);
    const shallow = Math.exp(14 * Math.min(above, 0));
    stage('land', land);

    // Light it. Lowlands are drawn flatter.
    const steepness = (u.relief * mix(0.25, 1, smoothstep(0, 0.15, above))) / u.perPixel;
    const shade = Math.max(hillshade(riseX * steepness, riseY * steepness, u.toSun), 0);
    const line = contour(above * CONTOURS, Math.min(rise * CONTOURS, 1), rise * CONTOURS);
    stage('shade', shade);
    stage('contour', line);

    // Colour it by height. Snow slides off steep ground.
    const altitude = above / u.snowline;
    const beach = 1 - smoothstep(0.01, 0.08, altitude);
    const snow = smoothstep(0.85, 1, altitude - (0.08 * rise) / u.perPixel);
    const colour = [0, 0, 0];
    for (let c = 0; c < 3; c++) {
      const soil = mix(ramp(u.grass[c], u.forest[c], u.rock[c], u.rock[c], altitude), u.sand[c], beach);
      const ground = mix(soil, u.snow[c], snow) * mix(SKY_LIGHT[c], 1.3, shade);
      const water = mix(u.deep[c], u.shallow[c], shallow);
      colour[c] = Math.min(mix(water, ground, land), 1) * (1 - u.contours * line * mix(0.3, 1, land));
    }
    return colour;
  },
});
