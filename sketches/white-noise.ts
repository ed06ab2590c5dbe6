import {
  boxDistance,
  clamp,
  countCaveat,
  defineSketch,
  fract,
  hash,
  mix,
  mixColours,
  rampColours,
  random,
  random3d,
  seedAt,
  seedAt3d,
  smoothstep,
  stage,
} from 'diptych';

/** A cell's random number. At each whole `clock` it has just faded into a new one. */
function changing(column: number, row: number, clock: number, seed: number): number {
  const turn = Math.floor(clock);
  const change = smoothstep(0.85, 1, clock - turn);
  return mix(random3d(column, row, turn, seed), random3d(column, row, turn + 1, seed), change);
}

export default defineSketch({
  title: 'White noise',
  summary: 'A hash gives every cell its own random number, with no memory and no order of drawing.',
  lesson: {
    idea: "Pixels are painted in any order, so they cannot take turns at a random number generator. Instead each cell is given a number, and a hash (Chris Wellons's lowbias32) scrambles it. The same cell always gets the same result, on any machine, yet it tells nothing about its neighbour's.",
    tryThis:
      'Compare the stages counter and tone to see what the hash does. Then raise cells until each is one pixel.',
  },
  order: 40,
  tags: ['noise', 'random'],
  params: {
    cells: {
      type: 'integer',
      default: 12,
      min: 2,
      max: 1024,
      about: 'Cells across the picture. Each is a whole number of pixels wide.',
    },
    gap: { type: 'number', default: 0.08, min: 0, max: 0.8, about: 'The share of a cell that is left bare.' },
    variety: {
      type: 'number',
      default: 0.55,
      min: 0,
      max: 10,
      about: 'How much chance shrinks the tiles. Above 1, some vanish.',
    },
    roundness: {
      type: 'number',
      default: 1.6,
      min: 0,
      max: 8,
      about: 'How round the corners may be. The higher, the more tiles are discs.',
    },
    rate: { type: 'number', default: 0.2, min: 0, max: 30, about: 'New numbers a second.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    ground: { type: 'colour', default: '#f6efe2' },
    darkest: { type: 'colour', default: '#16264c' },
    dark: { type: 'colour', default: '#1f9a9a' },
    light: { type: 'colour', default: '#f6c445' },
    lightest: { type: 'colour', default: '#e2432f' },
  },
  presets: {
    static: {
      cells: 1024,
      gap: 0,
      variety: 0,
      roundness: 0,
      rate: 24,
      darkest: '#000000',
      dark: '#555555',
      light: '#aaaaaa',
      lightest: '#ffffff',
    },
    mosaic: {
      cells: 28,
      gap: 0.1,
      variety: 0,
      roundness: 0.4,
      ground: '#0a1a2b',
      darkest: '#0b3c7a',
      dark: '#1283b5',
      light: '#5fd0d0',
      lightest: '#f2fbef',
    },
    sequins: {
      cells: 36,
      gap: 0,
      variety: 1.3,
      roundness: 8,
      rate: 0.6,
      ground: '#14081f',
      darkest: '#5b2a9d',
      dark: '#e0338a',
      light: '#ff9a3d',
      lightest: '#fff2b8',
    },
  },
  stages: {
    counter: {
      range: [0, 1],
      about:
        "Each cell's number, before hashing. It rises by equal steps and wraps round, so it shows a pattern.",
    },
    tone: { range: [0, 1], about: 'The same numbers, hashed. No pattern is left.' },
    fill: {
      range: [0, 1],
      about: "Another seed gives each cell a second, unrelated number, which sets its tile's size.",
    },
    tile: { range: [0, 1], about: 'A third number rounds the corners.' },
  },

  // Whole cells of the offset and whole turns of the clock go into the seed, so both may grow without limit.
  prepare(u) {
    const side = Math.max(1, Math.round(Math.min(u.width, u.height) / u.cells));
    const turns = u.time * u.rate;
    const [column, row] = u.offset.map(Math.floor);
    const phaseSeed = seedAt(column, row, hash(u.seed));
    return {
      side,
      margin: [u.width, u.height].map((pixels) => Math.floor((pixels % side) / 2)),
      clock: fract(turns),
      seeds: Int32Array.of(phaseSeed, seedAt3d(0, 0, Math.floor(turns), phaseSeed + 1)),
    };
  },

  caveats: (u) => [
    countCaveat(Math.min(u.width, u.height) / u.side, u.cells, 'cells across', 'each takes whole pixels'),
  ],

  pixel(x, y, u) {
    // Find the cell.
    const column = Math.floor((x - u.margin[0]) / u.side);
    const row = Math.floor((y - u.margin[1]) / u.side);
    const seed = u.seeds[1];
    stage('counter', (seedAt(column, row, seed) >>> 8) / 2 ** 24);

    // Hash it, once for each thing that chance decides. Every cell keeps its own time.
    const clock = u.clock + random(column, row, u.seeds[0]);
    const tone = changing(column, row, clock, seed);
    const fill = Math.max(1 - u.variety * changing(column, row, clock, seed + 1), 0);
    const rounding = Math.min(u.roundness * changing(column, row, clock, seed + 2), 1);
    stage('tone', tone);
    stage('fill', fill);

    // Draw a square with round corners, measuring in pixels.
    const reach = 0.5 * u.side * (1 - u.gap) * fill;
    const px = x - u.margin[0] - (column + 0.5) * u.side;
    const py = y - u.margin[1] - (row + 0.5) * u.side;
    const outside = boxDistance(px, py, reach, reach, reach * rounding);
    const tile = clamp(0.5 - outside, 0, Math.min(2 * reach, 1));
    stage('tile', tile);

    return mixColours(u.ground, rampColours(u.darkest, u.dark, u.light, u.lightest, tone), tile);
  },
});
