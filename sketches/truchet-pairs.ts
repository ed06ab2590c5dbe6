import {
  boxDistance,
  cellAt,
  circleDistance,
  defineSketch,
  directionAt,
  fillTable,
  HALF_TURN,
  makeTable,
  mix,
  mixColours,
  orientX,
  orientY,
  paintedShare,
  rampColours,
  smoothstep,
  stage,
  turnedX,
  turnedY,
} from 'diptych';

const CLASSES = 10;

const GRIDS = { ways: [8, 8], figures: [8, 4], classes: [5, 2] };

// Every way is a left and a right tile, turned by some quarter turns: [quarters, left, right, class from 1].
function listPairs(show: keyof typeof GRIDS): number[][] {
  const lopsided: number[][][] = [];
  const symmetric: number[][][] = [];
  for (let left = 0; left < 4; left++) {
    for (let right = 0; right < 4; right++) {
      // Half a turn swaps the two tiles and turns each. That is the same class, so only one of the two opens it.
      const order = 4 * left + right - (4 * (right ^ HALF_TURN) + (left ^ HALF_TURN));
      const turns = [0, 1, 2, 3].map((quarters) => [quarters, left, right]);
      const swapped = [2, 3, 0, 1].map((quarters) => [quarters, right ^ HALF_TURN, left ^ HALF_TURN]);
      if (order < 0) lopsided.push([...turns, ...swapped]);
      if (order === 0) symmetric.push(turns);
    }
  }
  // The second half of a class repeats the figures of the first, with the other tile laid first.
  return [...lopsided, ...symmetric].flatMap((ways, index) => {
    const shown = { ways: ways.length, figures: ways.length / 2, classes: 1 }[show];
    return ways.slice(0, shown).map((way) => [...way, index + 1]);
  });
}

// The half-painted tile, whose corner is the origin.
function tile(x: number, y: number, side: number, orientation: number, isSmooth: boolean): number {
  return paintedShare(orientX(x, side, orientation) - orientY(y, side, orientation), isSmooth);
}

export default defineSketch({
  title: 'Truchet pairs',
  summary: 'All 64 ways to put two half-painted tiles together, sorted into their 10 classes.',
  lesson: {
    idea: 'Truchet began by counting. The first tile (by the dot) lies four ways, and the second goes on any of its four sides, four ways: 64. Forget which came first, and 32 figures are left. Call two figures the same if one turns into the other, and there are 10 classes, one to a card.',
    tryThis:
      'Show the figures. Six cards hold four, but four hold only two. Play, and watch what half a turn does to those.',
  },
  order: 90,
  tags: ['truchet', 'tiling', 'counting'],
  params: {
    show: {
      type: 'choice',
      options: ['ways', 'figures', 'classes'],
      default: 'ways',
      about: 'All 64 ways, the 32 distinct figures, or one of each of the 10 classes.',
    },
    spin: { type: 'number', default: 0.4, min: 0, max: 2, about: 'Quarter turns a second.' },
    smooth: { type: 'boolean', default: true, about: 'Off, a pixel is either in or out.' },
    dots: { type: 'boolean', default: true, about: 'Mark the tile that was laid first.' },
    paper: { type: 'colour', default: '#f4ecd8' },
    light: { type: 'colour', default: '#fffaf0' },
    dark: { type: 'colour', default: '#17142b' },
    first: {
      type: 'colour',
      default: '#2a9d8f',
      about: "The cards' colours run from the first to the fourth.",
    },
    second: { type: 'colour', default: '#f0bf4c' },
    third: { type: 'colour', default: '#e8553e' },
    fourth: { type: 'colour', default: '#6c63c9' },
  },
  presets: {
    figures: { show: 'figures', dots: false },
    classes: { show: 'classes', dots: false, paper: '#2b2748' },
    engraving: {
      paper: '#f3ead3',
      dark: '#241c14',
      first: '#d3bf96',
      second: '#c7b083',
      third: '#bba071',
      fourth: '#a98c5e',
    },
    blueprint: {
      paper: '#08183a',
      dark: '#08183a',
      light: '#eaf6ff',
      first: '#1d4ed8',
      second: '#1f8fe0',
      third: '#19b5b0',
      fourth: '#7058e0',
    },
  },
  stages: {
    class: {
      range: [0, CLASSES],
      about: 'A prepared table says which pair stands in each slot, and its class.',
    },
    position: {
      range: [-1.5, 1.5],
      about: 'The position in the slot, turned so that the first tile is on the left.',
    },
    pair: { range: [0, 1], about: 'A box two tiles wide.' },
    lit: { range: [0, 1], about: 'The same half-painted tile twice, each in its own orientation.' },
  },

  prepare(u) {
    const [columns, rows] = GRIDS[u.show];
    const pairs = listPairs(u.show);
    // A pair stands in a square slot. Even sizes put every border between two pixels.
    const slot =
      2 * Math.max(3, Math.floor(Math.min(u.width / (columns + 0.3), u.height / (rows + 0.3)) / 2));
    const side = 2 * Math.floor(0.185 * slot);
    // Rest, then make a quarter turn. With 12 bits a direction multiplies exactly, so hard edges agree.
    const beat = u.time * u.spin;
    const quarters = Math.floor(beat) + smoothstep(0.6, 1, beat - Math.floor(beat));
    return {
      slot,
      side,
      reach: slot / 2 - Math.ceil(side / 16),
      corner: [Math.floor((u.width - columns * slot) / 2), Math.floor((u.height - rows * slot) / 2)],
      direction: directionAt(quarters / 4).map((value) => Math.round(value * 4096) / 4096),
      pairs: fillTable(
        makeTable(columns, rows, 4),
        (column, row) => pairs[(rows - 1 - row) * columns + column],
      ),
    };
  },

  pixel(x, y, u) {
    // Find the slot, and the position from its middle, in pixels.

    const column = Math.floor((x - u.corner[0]) / u.slot);
    const row = Math.floor((y - u.corner[1]) / u.slot);
    const px = x - u.corner[0] - (column + 0.5) * u.slot;
    const py = y - u.corner[1] - (row + 0.5) * u.slot;
    const kind = cellAt(u.pairs, column, row, 3);
    stage('class', kind);
    if (kind === 0) return u.paper;

    // A card runs on into a neighbouring slot of the same class.
    const runsOn = cellAt(u.pairs, column + Math.sign(px), row, 3) === kind;
    const card = paintedShare(boxDistance(runsOn ? 0 : px, py, u.reach, u.reach, u.side / 4), u.smooth);

    // Turn with time, then by the pair's own quarter turns.
    const quarters = cellAt(u.pairs, column, row, 0);
    const sx = turnedX(px, py, u.direction);
    const sy = turnedY(px, py, u.direction);
    const qx = (quarters & 1 ? sy : sx) * (quarters & 2 ? -1 : 1);
    const qy = (quarters & 1 ? -sx : sy) * (quarters & 2 ? -1 : 1);
    stage('position', qx / u.side, qy / u.side);

    // Draw the two tiles.
    const pair = paintedShare(Math.max(Math.abs(qx) - u.side, Math.abs(qy) - u.side / 2), u.smooth);
    stage('pair', pair);
    const left = tile(qx + u.side, qy + u.side / 2, u.side, cellAt(u.pairs, column, row, 1), u.smooth);
    const right = tile(qx, qy + u.side / 2, u.side, cellAt(u.pairs, column, row, 2), u.smooth);
    const lit = pair > 0 ? mix(right, left, paintedShare(qx, u.smooth)) : 0;
    stage('lit', lit * pair);

    // Colour it, with a dot beside the first tile.
    const spot = circleDistance(qx + u.side / 2, qy - 0.75 * u.side, u.side / 9);
    const paint = Math.max(pair, u.dots ? paintedShare(spot, u.smooth) : 0);
    const hue = (kind - 1) / (CLASSES - 1);
    const ground = mixColours(u.paper, rampColours(u.first, u.second, u.third, u.fourth, hue), card);
    return mixColours(ground, mixColours(u.dark, u.light, lit), paint);
  },
});
