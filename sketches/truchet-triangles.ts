import {
  defineSketch,
  HALF_TURN,
  MIRROR_X,
  MIRROR_Y,
  mixColours,
  orientX,
  orientY,
  paintedShare,
  planTiles,
  random,
  randomOrientation,
  stage,
  tilesCaveat,
} from 'diptych';

// Each arrangement is a rule from a cell to an orientation. `^` does one flip after another.
function arrange(arrangement: string, column: number, row: number, seed: number): number {
  const diamonds = ((column & 1) * MIRROR_X) ^ ((row & 1) * MIRROR_Y);
  const pinwheels = ((row & 1) * MIRROR_X) ^ ((column & 1) * MIRROR_Y);
  const stripes = ((column + row) & 1) * HALF_TURN;
  const checks = (((column >> 1) + (row >> 1)) & 1) * HALF_TURN;
  // Blocks of four tiles, mirrored. Each mirror also shifts the stripes by one.
  const foldX = ((column >> 2) & 1) * MIRROR_Y;
  const foldY = ((row >> 2) & 1) * MIRROR_X;

  if (arrangement === 'diamonds') return diamonds;
  if (arrangement === 'pinwheels') return pinwheels;
  if (arrangement === 'chevrons') return stripes ^ foldX;
  if (arrangement === 'lozenges') return stripes ^ foldX ^ foldY;
  if (arrangement === 'hourglasses') return diamonds ^ checks;
  return randomOrientation(column, row, seed);
}

export default defineSketch({
  title: 'Truchet triangles',
  summary: 'The half-painted square of 1704, laid at random or by rule.',
  lesson: {
    idea: 'Sébastien Truchet saw that a square, painted on one side of its diagonal, can lie four ways, and that this is enough for endless patterns. Each pixel finds its cell, flips its position as that cell asks, and makes one comparison: is b at least a?',
    tryThis:
      'Go through the arrangements with the orientation stage showing. The tile never changes; only the rule that turns it does.',
  },
  order: 50,
  tags: ['truchet', 'tiling'],
  params: {
    arrangement: {
      type: 'choice',
      options: ['random', 'diamonds', 'pinwheels', 'chevrons', 'lozenges', 'hourglasses'],
      default: 'random',
      about: 'What picks each orientation: a hash, or a repeating rule.',
    },
    tiles: { type: 'integer', default: 16, min: 2, max: 64, about: 'Tiles across the shorter side.' },
    smooth: { type: 'boolean', default: true, about: 'Off, a pixel is either in or out.' },
    variety: {
      type: 'number',
      default: 1,
      min: 0,
      max: 1,
      about: "How far a tile's glaze may stray towards the accent.",
    },
    drift: { type: 'number', default: 0.6, min: 0, max: 4, about: 'Tiles a second.' },
    light: { type: 'colour', default: '#f7efdc' },
    dark: { type: 'colour', default: '#10265c' },
    accent: { type: 'colour', default: '#2a8fc4' },
  },
  presets: {
    plain: { tiles: 10, variety: 0, smooth: false, light: '#ffffff', dark: '#000000' },
    plate: { arrangement: 'lozenges', variety: 0.5, light: '#efe4c8', dark: '#1f1a17', accent: '#5c4a3a' },
    quilt: { arrangement: 'hourglasses', light: '#fdf2df', dark: '#8f1d2c', accent: '#e8632f' },
    windmills: { arrangement: 'pinwheels', tiles: 8, light: '#ffd45c', dark: '#0c3c3d', accent: '#17796b' },
    kilim: { arrangement: 'chevrons', tiles: 24, light: '#f2a65a', dark: '#2d1440', accent: '#a3245c' },
  },
  stages: {
    orientation: { range: [0, 3], about: 'As is, mirrored in x, mirrored in y, or turned half a turn.' },
    position: { range: [0, 1], about: 'The position (a, b) in the oriented cell, as red and green.' },
    lit: { range: [0, 1], about: 'The half of each tile where b is at least a.' },
    glaze: { range: [0, 1], about: 'A second random number tints each tile, as a kiln would.' },
  },

  prepare: planTiles,

  caveats: (u) => [tilesCaveat(u)],

  pixel(x, y, u) {
    // Find the cell, and the position in its oriented tile, in pixels.
    const column = Math.floor((x + u.origin[0]) / u.side);
    const row = Math.floor((y + u.origin[1]) / u.side);
    const orientation = arrange(u.arrangement, column, row, u.tileSeed[0]);
    stage('orientation', orientation);
    const a = orientX(x + u.origin[0] - column * u.side, u.side, orientation);
    const b = orientY(y + u.origin[1] - row * u.side, u.side, orientation);
    stage('position', a / u.side, b / u.side);

    // Paint one half.
    const lit = paintedShare(a - b, u.smooth);
    stage('lit', lit);

    // Colour it. Squaring keeps most tiles dark.
    const firing = random(column, row, u.tileSeed[0] + 1);
    const glaze = firing * firing * u.variety;
    stage('glaze', glaze);
    return mixColours(mixColours(u.dark, u.accent, glaze), u.light, lit);
  },
});
