import {
  defineSketch,
  hash,
  layOutMaze,
  lineCover,
  mazeCaveat,
  mix,
  mixColours,
  passageDistance,
  rampColours,
  random,
  seedAt,
  stage,
} from 'diptych';

interface Plan {
  columns: number;
  rows: number;
  seed: number;
  bias: number;
}

// A whole number below `count`, with no rounding by which the two sides could disagree about a wall.
function pick(count: number, column: number, row: number, seed: number): number {
  return ((hash(seedAt(column, row, seed)) >>> 16) * count) >> 16;
}

// Binary tree and sidewinder: a coin says whether a cell opens east. The top row always does.
function opensEast(column: number, row: number, u: Plan): boolean {
  if (column < 0 || column === u.columns - 1) return false;
  return row === u.rows - 1 || random(column, row, u.seed) < u.bias;
}

// Cells joined eastwards make a run, and one of them opens north: the last, or in sidewinder any.
function exitOfRun(column: number, row: number, isSidewinder: boolean, u: Plan): number {
  let last = column;
  while (opensEast(last, row, u)) last++;
  if (!isSidewinder) return last;
  let first = column;
  while (opensEast(first - 1, row, u)) first--;
  return first + pick(last - first + 1, first, row, u.seed + 1);
}

// The cell's open sides, and a tone for the place where its way north meets the top row.
function byRuns(column: number, row: number, isSidewinder: boolean, u: Plan): [number, number] {
  let sides = 0;
  if (opensEast(column, row, u)) sides |= 1;
  if (row < u.rows - 1 && exitOfRun(column, row, isSidewinder, u) === column) sides |= 2;
  if (opensEast(column - 1, row, u)) sides |= 4;
  if (row > 0 && exitOfRun(column, row - 1, isSidewinder, u) === column) sides |= 8;

  // A binary tree's right column is a corridor too.
  while (row < u.rows - 1 && (isSidewinder || column < u.columns - 1)) {
    column = exitOfRun(column, row, isSidewinder, u);
    if (isSidewinder || column < u.columns - 1) row++;
  }
  const place = (column + u.rows - 1 - row) / (u.columns + (isSidewinder ? 0 : u.rows));
  return [sides, mix(place, random(column, row, u.seed + 2), 0.4)];
}

// Division cuts a room in two by a wall with one door, and so on. A cell follows only the halves that it is in.
function byDivision(column: number, row: number, u: Plan): [number, number] {
  let sides = 0;
  let tone = 0.5;
  let spread = 0.4;
  let { columns: width, rows: height, seed: room } = u;
  while (width > 1 || height > 1) {
    const isUpright = width > height;
    const across = isUpright ? column : row;
    const span = isUpright ? width : height;
    const cut = 1 + pick(span - 1, 1, 0, room);
    const isAtDoor = (isUpright ? row : column) === pick(isUpright ? height : width, 2, 0, room);
    if (isAtDoor && across === cut - 1) sides |= isUpright ? 1 : 2;
    if (isAtDoor && across === cut) sides |= isUpright ? 4 : 8;

    // Step into the half, and count from its corner.
    const part = across < cut ? 0 : 1;
    if (isUpright) {
      column -= part * cut;
      width = part === 0 ? cut : span - cut;
    } else {
      row -= part * cut;
      height = part === 0 ? cut : span - cut;
    }
    room = hash(seedAt(3, part, room)) | 0;
    tone += (part + random(0, 0, room) - 1) * spread;
    spread *= 0.85;
  }
  return [sides, tone];
}

export default defineSketch({
  title: 'Parallel mazes',
  summary: 'Three perfect mazes in which every pixel works out its own walls, with no table and no memory.',
  lesson: {
    idea: 'A shader can make a maze if a cell can find its walls from hashes alone. In a binary tree it tosses one coin. In sidewinder it looks along its run. In recursive division it follows only the cuts round its own room. All three are perfect, but each pays with a grain that gives it away: a diagonal, an open top row, long straight walls.',
    tryThis:
      'Choose binary-tree and solve it from the bottom left without ever going left or down. Why does that always work? Then move bias.',
  },
  order: 220,
  tags: ['maze', 'hash'],
  still: true,
  params: {
    algorithm: { type: 'choice', options: ['binary-tree', 'sidewinder', 'division'], default: 'division' },
    cells: {
      type: 'integer',
      default: 31,
      min: 1,
      max: 128,
      about: 'Along the longer side, as far as each gets three pixels.',
    },
    bias: {
      type: 'number',
      default: 0.5,
      min: 0.1,
      max: 0.9,
      about: 'The chance that a cell opens east. Division does not use it.',
    },
    passage: {
      type: 'number',
      default: 0.64,
      min: 0.2,
      max: 0.9,
      about: 'The width of a passage, in cells.',
    },
    ground: { type: 'colour', default: '#f7f1e3' },
    first: { type: 'colour', default: '#1d3461' },
    second: { type: 'colour', default: '#1f9e9a' },
    third: { type: 'colour', default: '#f2b134' },
    fourth: { type: 'colour', default: '#d6402f' },
  },
  presets: {
    rivers: {
      algorithm: 'binary-tree',
      cells: 50,
      ground: '#071a2c',
      first: '#3a6ee8',
      second: '#35c9dd',
      third: '#f3f7d4',
      fourth: '#ff9d5c',
    },
    roots: {
      algorithm: 'sidewinder',
      cells: 41,
      passage: 0.55,
      ground: '#1c120e',
      first: '#c2452d',
      second: '#f09a3e',
      third: '#f7e7a9',
      fourth: '#6fb07f',
    },
    city: {
      cells: 84,
      passage: 0.68,
      ground: '#120f24',
      first: '#4361ee',
      second: '#c13fd6',
      third: '#ff6b6b',
      fourth: '#ffe66d',
    },
  },
  stages: {
    coin: {
      range: [0, 1],
      about: 'One hash for each cell. Nothing is stored: any pixel can work out any cell’s again.',
    },
    sides: { range: [0, 15], about: 'The open sides of the cell, as four bits.' },
    tone: {
      range: [0, 1],
      about: 'The hidden order: which room a cell is in, or where its way out meets the border.',
    },
    distance: {
      range: [0, 0.7],
      about: 'How far the pixel is from the middle of a passage. Cutting this off draws the maze.',
    },
  },

  prepare: (u) => layOutMaze(u),

  caveats: (u) => [mazeCaveat(u)],

  pixel(x, y, u) {
    // Find the cell.
    const px = (x - u.corner[0]) / u.pitch;
    const py = (y - u.corner[1]) / u.pitch;
    const column = Math.floor(px);
    const row = Math.floor(py);
    if (column < 0 || row < 0 || column >= u.columns || row >= u.rows) return u.ground;
    stage('coin', random(column, row, u.seed));

    // Work out its walls, alone.
    const [sides, tone] =
      u.algorithm === 'division'
        ? byDivision(column, row, u)
        : byRuns(column, row, u.algorithm === 'sidewinder', u);
    stage('sides', sides);
    stage('tone', tone);

    // Draw its passages.
    const distance = passageDistance(px - column - 0.5, py - row - 0.5, sides);
    stage('distance', distance);
    const passage = lineCover(distance, u.passage, u.pitch);
    return mixColours(u.ground, rampColours(u.first, u.second, u.third, u.fourth, tone), passage);
  },
});
