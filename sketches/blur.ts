import {
  clamp,
  clampColour,
  coverAt,
  defineSketch,
  length,
  mixColours,
  smoothstep,
  stage,
  type Table,
} from 'diptych';

const WHITE = [1, 1, 1];
const WIDEST = 20;

export default defineSketch({
  title: 'Blur in two passes',
  summary: 'Blur across, then blur that up: the same picture as a whole square gives, for far less work.',
  lesson: {
    idea: 'A blur is a weighted mean of a square of neighbours, and at radius 14 that is 29 × 29 = 841 reads for each pixel. But a Gaussian weight is one for the column times one for the row, so the work separates: blur every row into a buffer, and then blur the columns of that. Now it is 29 + 29 reads. It takes two passes, since no pixel may start the second until its neighbours have finished the first.',
    tryThis:
      'Switch passes to one. The picture stays the same, so watch the times. Then halve the radius: which way takes half as long, and which a quarter?',
  },
  order: 320,
  tags: ['picture'],
  still: true,
  params: {
    photo: { type: 'image' },
    passes: {
      type: 'choice',
      options: ['two', 'one'],
      default: 'two',
      about: 'A row and then a column, or the whole square at once.',
    },
    radius: {
      type: 'integer',
      default: 14,
      min: 1,
      max: WIDEST,
      about: 'How far the blur reaches, in pixels.',
    },
    amount: {
      type: 'number',
      default: 1,
      min: -2,
      max: 1,
      about: 'Below 0 the blur is taken away, which sharpens.',
    },
    clear: {
      type: 'number',
      default: 0.3,
      min: 0,
      max: 0.8,
      about: 'The radius of a patch that stays sharp.',
    },
    focus: { type: 'point', default: [0.32, 0.66], min: 0, max: 1, about: 'Where that patch is.' },
  },
  presets: {
    frosted: { radius: WIDEST, clear: 0 },
    'soft focus': { radius: WIDEST, amount: 0.6, clear: 0 },
    sharpen: { radius: 6, amount: -1.5, clear: 0 },
    'one pass': { passes: 'one' },
  },
  stages: {
    sharp: { range: [0, 1], about: 'The picture, fitted to the canvas.' },
    across: {
      range: [0, 1],
      about: 'The first pass. Upright edges are blurred, and level ones still sharp.',
    },
    blurred: { range: [0, 1], about: 'The second pass blurs the first one’s columns.' },
    haze: { range: [0, 1], about: 'Where the blur is shown.' },
  },

  // A bell curve from the middle outwards, whose two halves add up to 1.
  prepare(u) {
    const bell = Array.from({ length: WIDEST + 1 }, (_, i) =>
      i > u.radius ? 0 : Math.exp(-3 * (i / u.radius) ** 2),
    );
    const total = 2 * bell.reduce((sum, each) => sum + each) - bell[0];
    return { weights: Float32Array.from(bell, (each) => each / total) };
  },

  buffers: {
    // Fit the picture to the canvas. What is transparent counts as white.
    sharp(x, y, u) {
      const seen = coverAt(u.photo, x, y, u.width, u.height);
      return mixColours(WHITE, seen, seen[3]);
    },

    // The first pass: along the row.
    across(x, y, u) {
      const sum = [0, 0, 0];
      for (let i = -u.radius; i <= u.radius; i++)
        addCell(sum, u.sharp, Math.floor(x) + i, Math.floor(y), u.weights[Math.abs(i)]);
      return sum;
    },
  },

  pixel(x, y, u) {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const sharp = addCell([0, 0, 0], u.sharp, column, row, 1);
    stage('sharp', sharp[0], sharp[1], sharp[2]);
    const across = addCell([0, 0, 0], u.across, column, row, 1);
    stage('across', across[0], across[1], across[2]);

    // The second pass: up the column. With one pass, each row must be summed again here.
    const blurred = [0, 0, 0];
    for (let j = -u.radius; j <= u.radius; j++) {
      const weight = u.weights[Math.abs(j)];
      if (u.passes === 'two') addCell(blurred, u.across, column, row + j, weight);
      else
        for (let i = -u.radius; i <= u.radius; i++)
          addCell(blurred, u.sharp, column + i, row + j, weight * u.weights[Math.abs(i)]);
    }
    stage('blurred', blurred[0], blurred[1], blurred[2]);

    // Keep a patch sharp.
    const away = length(x - u.focus[0] * u.width, y - u.focus[1] * u.height) / Math.min(u.width, u.height);
    const haze = u.clear > 0 ? smoothstep(u.clear - 0.04, u.clear + 0.08, away) : 1;
    stage('haze', haze);
    return clampColour(mixColours(sharp, blurred, u.amount * haze));
  },
});

// Adds a share of a cell's colour to a sum. Past the edge it takes the nearest cell.
function addCell(sum: number[], buffer: Table, column: number, row: number, weight: number): number[] {
  const at = 4 * (clamp(row, 0, buffer.height - 1) * buffer.width + clamp(column, 0, buffer.width - 1));
  sum[0] += weight * buffer.data[at];
  sum[1] += weight * buffer.data[at + 1];
  sum[2] += weight * buffer.data[at + 2];
  return sum;
}
