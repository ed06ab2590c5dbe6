import {
  cellAt,
  clamp,
  clampColour,
  defineSketch,
  fillTable,
  length,
  mix,
  rampColours,
  random,
  scaleColour,
  smoothstep,
  stage,
  sumAround,
  wrap,
} from 'diptych';

// A cell's numbers: the food A, the creature B that eats it, and how B changed in the last step.
const A = 0;
const B = 1;
const GROWTH = 2;
const DIFFUSION_A = 0.3;
const DIFFUSION_B = 0.15;
// The time that one step covers. Much more, and the grid would oscillate.
const TICK = 2.5;

// The cubic B-spline: what a cell that is `d` away counts for, and the slope of that.
function spline(d: number): number {
  const outer = Math.max(2 - Math.abs(d), 0);
  const inner = Math.max(1 - Math.abs(d), 0);
  return (outer * outer * outer - 4 * inner * inner * inner) / 6;
}

function splineSlope(d: number): number {
  const outer = Math.max(2 - Math.abs(d), 0);
  const inner = Math.max(1 - Math.abs(d), 0);
  return (Math.sign(d) * (4 * inner * inner - outer * outer)) / 2;
}

export default defineSketch({
  title: 'Reaction and diffusion',
  summary: 'Two chemicals spread and react, and grow the spots and stripes of coral, fish and leopards.',
  lesson: {
    idea: 'Alan Turing saw that two chemicals that spread at different speeds can make patterns. In Peter Gray and Stephen Scott’s model, A is fed in, B turns A into more B, and B decays. A cell needs only its neighbours, which suits a GPU perfectly. But each step builds on the rounding of the last, so the two sides slowly drift apart. The verdict therefore compares one step from a grid that both share, and says when the runs have drifted.',
    tryThis:
      'Raise kill by a thousandth at a time, and see stripes break into spots. Then choose the preset storm, and watch the drift grow with the steps, in the difference view.',
  },
  order: 270,
  tags: ['simulation', 'grid'],
  still: true,
  params: {
    steps: { type: 'integer', default: 400, min: 0, max: 1600, about: 'Steps since the start.' },
    feed: {
      type: 'number',
      default: 0.037,
      min: 0.01,
      max: 0.07,
      step: 0.0005,
      about: 'How fast A is topped up.',
    },
    kill: {
      type: 'number',
      default: 0.058,
      min: 0.04,
      max: 0.07,
      step: 0.0005,
      about: 'How fast B decays.',
    },
    spread: {
      type: 'number',
      default: 0.005,
      min: -0.01,
      max: 0.01,
      step: 0.0005,
      about: 'What is added to kill between the middle and the edge.',
    },
    cells: {
      type: 'integer',
      default: 92,
      min: 16,
      max: 128,
      about: 'Along the longer side. Opposite edges join.',
    },
    seeding: {
      type: 'number',
      default: 0.12,
      min: 0.01,
      max: 0.5,
      about: 'The share of the grid that starts with B in it.',
    },
    relief: { type: 'number', default: 1, min: 0, max: 2, about: 'How strongly B is lit as a height.' },
    first: { type: 'colour', default: '#07263b' },
    second: { type: 'colour', default: '#0f6674' },
    third: { type: 'colour', default: '#f2705b' },
    fourth: { type: 'colour', default: '#ffd9a8' },
  },
  presets: {
    leopard: {
      feed: 0.03,
      kill: 0.062,
      spread: 0,
      steps: 750,
      relief: 0.2,
      first: '#f0c674',
      second: '#d9973b',
      third: '#2a160c',
      fourth: '#8a4a1c',
    },
    brain: {
      feed: 0.029,
      kill: 0.057,
      spread: 0,
      steps: 750,
      cells: 116,
      first: '#1c2412',
      second: '#3f5a22',
      third: '#a9bf55',
      fourth: '#f4f2c0',
    },
    lace: {
      feed: 0.039,
      kill: 0.0592,
      spread: 0,
      steps: 700,
      relief: 0.6,
      first: '#1a1440',
      second: '#39308a',
      third: '#b9a8e8',
      fourth: '#fffaf2',
    },
    storm: {
      feed: 0.018,
      kill: 0.05,
      spread: 0,
      steps: 800,
      cells: 116,
      first: '#10061f',
      second: '#7a1f8a',
      third: '#ff7a3d',
      fourth: '#fff3b0',
    },
  },
  stages: {
    a: { range: [0, 1], about: 'The food, cell by cell. It spreads twice as fast as B.' },
    b: { range: [0, 0.5], about: 'The creature, cell by cell. It is high where it has eaten the food low.' },
    growth: {
      range: [-0.002, 0.002],
      about: 'How B changed in the last step: light where the pattern is still advancing.',
    },
    height: { range: [0, 0.5], about: 'B again, smoothed between the cells.' },
    light: { range: [0, 2], about: 'The slope of that height, lit from the top left.' },
  },

  prepare(u) {
    const longer = Math.max(u.width, u.height);
    const [columns, rows] = [u.width, u.height].map((side) => Math.ceil((side * u.cells) / longer));
    return { columns, rows, longer };
  },

  grid: (u) => ({ width: u.columns, height: u.rows, rounding: 2e-6 }),

  step({ grid, generation, columns, rows, cells, feed, kill, spread, seeding, seed }, next) {
    // Start with food everywhere, and B in a few blocks.
    if (generation === 0) {
      fillTable(next, (column, row) => {
        const isSeeded = random(column >> 2, row >> 2, seed) < seeding;
        return isSeeded ? [0.5, 0.2 + 0.2 * random(column, row, seed + 1)] : [1, 0];
      });
      return;
    }

    // Bare loops, since this runs millions of times and they are twice as fast as fillTable.
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, at += 4) {
        // Each chemical flows towards the weighted mean of the eight neighbours.
        const a = grid.data[at + A];
        const b = grid.data[at + B];
        const flowA = DIFFUSION_A * (sumAround(grid, column, row, A, 0.2, 0.05) - a);
        const flowB = DIFFUSION_B * (sumAround(grid, column, row, B, 0.2, 0.05) - b);

        // React, feed and decay.
        const outwards = Math.min(length(2 * column + 1 - columns, 2 * row + 1 - rows) / cells, 1);
        const eaten = a * b * b;
        const changeA = flowA - eaten + feed * (1 - a);
        const changeB = flowB + eaten - (feed + kill + spread * outwards) * b;
        next.data[at + A] = clamp(a + TICK * changeA, 0, 1);
        next.data[at + B] = clamp(b + TICK * changeB, 0, 1);
        next.data[at + GROWTH] = TICK * changeB;
      }
    }
  },

  pixel(x, y, u) {
    // Find the cell, by whole numbers, since many pixels can lie exactly between two.
    const column = Math.floor((Math.floor(x) * u.cells) / u.longer);
    const row = Math.floor((Math.floor(y) * u.cells) / u.longer);
    stage('a', cellAt(u.grid, column, row, A));
    stage('b', cellAt(u.grid, column, row, B));
    stage('growth', cellAt(u.grid, column, row, GROWTH));

    // Smooth B over the sixteen nearest cells, and take its slope.
    const px = (x * u.cells) / u.longer;
    const py = (y * u.cells) / u.longer;
    const left = Math.floor(px - 1.5);
    const bottom = Math.floor(py - 1.5);
    let height = 0;
    let slopeX = 0;
    let slopeY = 0;
    for (let j = bottom; j < bottom + 4; j++) {
      let rowHeight = 0;
      let rowSlope = 0;
      for (let i = left; i < left + 4; i++) {
        const b = cellAt(u.grid, wrap(i, u.columns), wrap(j, u.rows), B);
        rowHeight += b * spline(px - i - 0.5);
        rowSlope += b * splineSlope(px - i - 0.5);
      }
      const weight = spline(py - j - 0.5);
      height += rowHeight * weight;
      slopeX += rowSlope * weight;
      slopeY += rowHeight * splineSlope(py - j - 0.5);
    }
    stage('height', height);

    // Light it, and colour it by height.
    const light = 1 + 2.5 * u.relief * (slopeX - slopeY);
    stage('light', light);
    const tone = mix(height / 0.36, smoothstep(0.15, 0.21, height), 0.3);
    return clampColour(scaleColour(rampColours(u.first, u.second, u.third, u.fourth, tone), light));
  },
});
