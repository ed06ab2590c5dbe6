import { cellAt, clamp, coverAt, defineSketch, fillTable, luma, makeTable, mix, stage } from 'diptych';

const LAST_STEP = 200;
// Tones are whole numbers up to this, so that both sides round them alike.
const WHITE = 255;
const MOST_CELLS = 2048;
// Robert Floyd and Louis Steinberg's shares of an error: columns to the right, rows down, and sixteenths.
const SHARES = [
  [1, 0, 7],
  [-1, 1, 3],
  [0, 1, 5],
  [1, 1, 1],
];

// Bryce Bayer's matrix: the turn of a cell in a square with a side of 2^bits, from its coordinates' bits.
function bayer(column: number, row: number, bits: number): number {
  let turn = 0;
  for (let bit = 0; bit < bits; bit++)
    turn = 4 * turn + 2 * (((column ^ row) >> bit) & 1) + ((row >> bit) & 1);
  return turn;
}

export default defineSketch({
  title: 'Dithering',
  summary: 'Two ways to paint with few inks. A shader can do one, but not the other.',
  lesson: {
    idea: 'In the left half of each picture, ordered dithering rounds each dot up or down by a threshold that depends only on its place, so all dots can be done at once. In the right half, Floyd-Steinberg rounds one dot and hands its error to the neighbours that are still to come. That looks finer, but each dot must wait for those before it. So the CPU does it alone, which is timed apart as prepare, and both sides only look the result up.',
    tryThis:
      'Rewind and play: the left half is there at once, while the right is made row by row. Then raise the size, and watch the time of prepare grow while the GPU’s hardly does.',
  },
  order: 310,
  tags: ['picture', 'table'],
  still: true,
  params: {
    photo: { type: 'image' },
    split: {
      type: 'number',
      default: 0.5,
      min: 0,
      max: 1,
      about: 'Ordered to the left of this, and Floyd-Steinberg to the right.',
    },
    steps: {
      type: 'integer',
      default: LAST_STEP,
      min: 0,
      max: LAST_STEP,
      about: 'How far Floyd-Steinberg has come.',
    },
    levels: {
      type: 'integer',
      default: 3,
      min: 2,
      max: 8,
      about: 'How many strengths each ink has, with none and full.',
    },
    bits: {
      type: 'integer',
      default: 3,
      min: 0,
      max: 4,
      about: 'The matrix of thresholds has 2 to this power a side. At 0 it is plain rounding.',
    },
    dot: { type: 'integer', default: 2, min: 1, max: 12, about: 'The width of a dot, in pixels.' },
    contrast: { type: 'number', default: 1.1, min: 0.5, max: 2.5 },
    coloured: { type: 'boolean', default: true, about: 'Dither red, green and blue apart.' },
    ink: { type: 'colour', default: '#14102e' },
    paper: { type: 'colour', default: '#fff3dc' },
  },
  presets: {
    newsprint: { levels: 2, coloured: false, contrast: 1.4, ink: '#1b1a22', paper: '#f5efe0' },
    handheld: {
      split: 1,
      levels: 4,
      bits: 2,
      dot: 3,
      coloured: false,
      contrast: 1.4,
      ink: '#0f2f1c',
      paper: '#cfe27a',
    },
    'eight inks': { levels: 2, dot: 3, contrast: 1.3 },
    halfway: { split: 0, steps: 90, levels: 2, dot: 4 },
  },
  stages: {
    tone: { range: [0, WHITE], about: 'The picture, with one tone for each dot.' },
    threshold: { range: [0, 1], about: 'Bayer’s matrix. It depends on nothing but the dot’s place.' },
    ordered: { range: [0, 1], about: 'Each tone, rounded by its threshold. No dot needs another.' },
    diffused: {
      range: [0, 1],
      about: 'Floyd-Steinberg: the table that the CPU made, one dot after another.',
    },
  },

  *prepare(u) {
    const pitch = Math.max(u.dot, Math.ceil(Math.max(u.width, u.height) / MOST_CELLS));
    const [columns, rows] = [Math.ceil(u.width / pitch), Math.ceil(u.height / pitch)];
    const tones = fillTable(makeTable(columns, rows, 3), (column, row) => {
      const seen = coverAt(u.photo, column + 0.5, row + 0.5, columns, rows);
      return [0, 1, 2].map((channel) => {
        const tone = mix(1, u.coloured ? seen[channel] : luma(seen), seen[3]);
        return Math.round(WHITE * clamp(mix(0.5, tone, u.contrast), 0, 1));
      });
    });

    // Round each dot in reading order, and pass its error on. Only the CPU can.
    const diffused = { ...tones, data: tones.data.map((tone) => tone / WHITE) };
    const done = Math.round((columns * rows * u.steps) / LAST_STEP);
    for (let turn = 0; turn < done; turn++) {
      const [column, row] = [turn % columns, rows - 1 - Math.floor(turn / columns)];
      for (let at = 3 * (row * columns + column), end = at + 3; at < end; at++) {
        const wanted = diffused.data[at];
        diffused.data[at] = Math.round(clamp(wanted, 0, 1) * (u.levels - 1)) / (u.levels - 1);
        const error = wanted - diffused.data[at];
        for (const [right, down, share] of SHARES)
          if (column + right >= 0 && column + right < columns && row >= down)
            diffused.data[at + 3 * (right - down * columns)] += (error * share) / 16;
      }
      if (column === 0) yield turn / done;
    }
    return { pitch, tones, diffused };
  },

  caveats: (u) => [u.pitch > u.dot && `At this size a dot is ${u.pitch} pixels wide.`],

  pixel(x, y, u) {
    // Find the dot, and its tone.
    const column = Math.floor(x / u.pitch);
    const row = Math.floor(y / u.pitch);
    const tone = [0, 1, 2].map((channel) => cellAt(u.tones, column, row, channel));
    stage('tone', tone[0], tone[1], tone[2]);

    // Its place alone gives its threshold.
    const turns = 4 ** u.bits;
    const threshold = (bayer(column, row, u.bits) + 0.5) / turns;
    stage('threshold', threshold);

    // Add the threshold, and round down.
    const gaps = u.levels - 1;
    const ordered = tone.map((each) => Math.floor((each * gaps) / WHITE + threshold) / gaps);
    stage('ordered', ordered[0], ordered[1], ordered[2]);

    // The other way cannot be worked out here, so look it up.
    const diffused = [0, 1, 2].map((channel) => clamp(cellAt(u.diffused, column, row, channel), 0, 1));
    stage('diffused', diffused[0], diffused[1], diffused[2]);

    const shown = x < u.split * u.width ? ordered : diffused;
    const inked = shown.map((each, channel) => mix(u.ink[channel], u.paper[channel], each));
    const isDivide = u.split > 0 && u.split < 1 && Math.abs(x - u.split * u.width) < 1;
    return isDivide ? u.paper : inked;
  },
});
