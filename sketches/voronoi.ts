import {
  clampColour,
  defineSketch,
  directionAt,
  fract,
  hash,
  length,
  mixColours,
  planView,
  rampColours,
  random,
  scaleColour,
  seedAt,
  smoothMin,
  smoothstep,
  stage,
  valueNoise,
  viewCaveat,
} from 'diptych';

/** Where a cell's site lies along one axis, in 0..1. Two bytes of the hash set its swing. */
function siteIn(bits: number, swing: readonly number[]): number {
  return 0.5 + ((bits & 255) / 255 - 0.5) * swing[0] + (((bits >>> 8) & 255) / 255 - 0.5) * swing[1];
}

export default defineSketch({
  title: 'Voronoi cells',
  summary: 'Every point belongs to its nearest site, and the plane breaks into panes of glass.',
  lesson: {
    idea: "Scatter some sites, and give each point of the plane to the nearest: the regions are Georgy Voronoi's cells. Steven Worley made a texture of them in 1996. With one site in each square of a grid, a pixel need only search the nine squares round it. A border lies halfway between two sites, so a second search finds how far away the nearest border is.",
    tryThis: 'Lower jitter to 0, and the grid that holds the sites appears.',
  },
  order: 140,
  tags: ['noise', 'cells'],
  params: {
    scale: { type: 'number', default: 7, min: 2, max: 40, about: 'Cells across the picture.' },
    jitter: {
      type: 'number',
      default: 1,
      min: 0,
      max: 1,
      about: 'How far the sites stray from the middles of their squares.',
    },
    gap: { type: 'number', default: 0.025, min: 0, max: 0.2, about: 'Half the width of a border, in cells.' },
    rounding: { type: 'number', default: 0.05, min: 0.01, max: 0.4, about: 'How round the corners are.' },
    dome: {
      type: 'number',
      default: 0.45,
      min: 0,
      max: 1,
      about: 'How much the panes darken towards their edges.',
    },
    mottle: { type: 'number', default: 0.5, min: 0, max: 1, about: 'How streaky the glass is.' },
    speed: { type: 'number', default: 0.03, min: 0, max: 0.5, about: 'Laps of a site in a second.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    border: { type: 'colour', default: '#14101c' },
    darkest: { type: 'colour', default: '#1d3fa8' },
    dark: { type: 'colour', default: '#19b5b0' },
    light: { type: 'colour', default: '#ffd447' },
    lightest: { type: 'colour', default: '#ee3d3d' },
  },
  presets: {
    pebbles: {
      scale: 8,
      gap: 0.015,
      rounding: 0.3,
      dome: 0.8,
      mottle: 0.3,
      border: '#191613',
      darkest: '#5d6670',
      dark: '#a39b8e',
      light: '#d9b48f',
      lightest: '#f4efe6',
    },
    giraffe: {
      scale: 6,
      gap: 0.055,
      rounding: 0.12,
      dome: 0,
      mottle: 0.4,
      speed: 0,
      border: '#f5e7c8',
      darkest: '#5a2a10',
      dark: '#7d3d15',
      light: '#a3571d',
      lightest: '#bb7129',
    },
    leaf: {
      scale: 16,
      jitter: 0.85,
      gap: 0.01,
      rounding: 0.22,
      dome: 0.6,
      mottle: 0.2,
      border: '#e6f5b0',
      darkest: '#17692f',
      dark: '#2f9437',
      light: '#6cbd3a',
      lightest: '#b3dc4c',
    },
  },
  stages: {
    nearest: { range: [0, 0.9], about: "The distance to the nearest site. This is Worley's cellular noise." },
    tone: { range: [0, 1], about: "Each pane takes its site's random number." },
    edge: { range: [0, 0.5], about: 'The distance to the nearest border.' },
    pane: { range: [0, 1], about: 'What lies far enough from every border is glass.' },
  },

  // Every site goes round its own ellipse, which this keeps inside its square.
  prepare(u) {
    const swing = directionAt(u.time * u.speed).map((part) => part * u.jitter * Math.SQRT1_2);
    return { ...planView(u, u.scale, u.offset), swing };
  },

  caveats: (u) => [viewCaveat(u)],

  pixel(x, y, u) {
    const px = x * u.perPixel + u.origin[0];
    const py = y * u.perPixel + u.origin[1];
    const square = seedAt(u.cell[0] + Math.floor(px), u.cell[1] + Math.floor(py), u.seed);
    const fx = fract(px);
    const fy = fract(py);

    // Find the nearest of nine sites.
    let least = 9;
    let siteX = 0;
    let siteY = 0;
    let owner = 0;
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        const id = seedAt(column, row, square);
        const bits = hash(id);
        const otherX = column + siteIn(bits, u.swing) - fx;
        const otherY = row + siteIn(bits >>> 16, u.swing) - fy;
        const squared = otherX * otherX + otherY * otherY;
        if (squared < least) {
          least = squared;
          siteX = otherX;
          siteY = otherY;
          owner = id;
        }
      }
    }
    const tone = random(0, 0, ~owner);
    stage('nearest', Math.sqrt(least));
    stage('tone', tone);

    // Find the nearest of the lines that lie halfway to the other eight.
    let edge = 9;
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        const id = seedAt(column, row, square);
        if (id === owner) continue;
        const bits = hash(id);
        const otherX = column + siteIn(bits, u.swing) - fx;
        const otherY = row + siteIn(bits >>> 16, u.swing) - fy;
        const apart = Math.max(length(otherX - siteX, otherY - siteY), 0.001);
        edge = smoothMin(edge, (otherX * otherX + otherY * otherY - least) / (2 * apart), u.rounding);
      }
    }
    const pane = smoothstep(u.gap, u.gap + 1.5 * u.perPixel, edge);
    stage('edge', edge);
    stage('pane', pane);

    // Light shines through the middle of each pane.
    const streak = valueNoise(3 * siteX + 6 * siteY, 2 * siteX - siteY, owner) - 0.5;
    const rim = 1 - smoothstep(-0.3, 0.3, edge - u.gap);
    const shade = 1 + u.dome * (0.15 - 1.3 * rim - 0.5 * least) + 0.3 * u.mottle * streak;

    const glass = rampColours(u.darkest, u.dark, u.light, u.lightest, tone + 0.2 * u.mottle * streak);
    return mixColours(u.border, clampColour(scaleColour(glass, shade)), pane);
  },
});
