import {
  cellAt,
  DisjointSets,
  defineSketch,
  EAST,
  fract,
  hash,
  layOutMaze,
  lineCover,
  Maze,
  mazeCaveat,
  mixColours,
  NORTH,
  opposite,
  passageDistance,
  rampColours,
  random,
  stage,
} from 'diptych';

// The grid has an entry for each side of each cell, and entry 4 × cell + side holds these numbers:
// the round in which that wall opened, or 0; the region's lowest entry; and how far off that is, along the wall.
const ROUND = 0;
const REGION = 1;
const WAY = 2;
// A pass of the step shader looks this many times as far as the pass before.
const HOPS = 8;

// A wall is named by its east or north entry. The hash is one to one, so no two walls weigh the same.
const weightOf = (wall: number, seed: number) => hash(wall + hash(seed));

// Kruskal: from the lightest wall up, open each that stands between two sets.
function openWalls(maze: Maze, seed: number, lastRound: number, entries: Float32Array): void {
  const walls: number[] = [];
  for (let cell = 0; cell < maze.cells; cell++)
    for (const side of [EAST, NORTH]) if (maze.neighbour(cell, side) >= 0) walls.push(4 * cell + side);
  walls.sort((a, b) => weightOf(a, seed) - weightOf(b, seed));

  const sets = new DisjointSets(maze.cells);
  for (const wall of walls) {
    const [cell, side] = [wall >> 2, wall & 3];
    const other = maze.neighbour(cell, side);
    // A set's rank is how many rounds Borůvka takes to build it. It opens this wall once either set is whole.
    const round = Math.min(sets.rank(cell), sets.rank(other)) + 1;
    if (!sets.join(cell, other) || round > lastRound) continue;
    entries[4 * wall + ROUND] = entries[4 * (4 * other + opposite(side)) + ROUND] = round;
  }
}

// With one hand on the wall, a walk passes every side of every cell of a region, and comes back.
function nameRegions(maze: Maze, entries: Float32Array): void {
  const isSeen = new Uint8Array(4 * maze.cells);
  for (let lowest = 0; lowest < isSeen.length; lowest++) {
    for (let at = lowest, way = 0; !isSeen[at]; way++) {
      isSeen[at] = 1;
      entries[4 * at + REGION] = lowest;
      entries[4 * at + WAY] = way;
      const [cell, side] = [at >> 2, (at - 1) & 3];
      at = 4 * cell + side;
      if (entries[4 * at + ROUND] > 0) at = 4 * maze.neighbour(cell, side) + opposite(side);
    }
  }
}

export default defineSketch({
  title: 'Spanning-tree maze',
  summary:
    'Two different algorithms, one for the CPU and one for the GPU, arrive at the same maze, wall for wall.',
  lesson: {
    idea: 'Give every wall a different weight, and just one perfect maze opens the least weight in all. The CPU finds it as Joseph Kruskal did, one wall after another from the lightest. The GPU finds it as Otakar Borůvka did: in each round, every region opens its lightest way out, all at once. The regions at least halve, so a few rounds do. To move work to a GPU, change the algorithm and keep the answer.',
    tryThis:
      'Rewind, and count the steps until one region is left. Make the maze three times as wide: how many more does it need?',
  },
  order: 240,
  tags: ['maze', 'grid'],
  still: true,
  params: {
    steps: {
      type: 'integer',
      default: 10,
      min: 0,
      max: 14,
      about: 'Borůvka’s rounds. Once the maze is whole, more change nothing.',
    },
    cells: {
      type: 'integer',
      default: 35,
      min: 1,
      max: 128,
      about: 'Along the longer side, as far as each gets three pixels.',
    },
    passage: {
      type: 'number',
      default: 0.66,
      min: 0.2,
      max: 0.9,
      about: 'The width of a passage, in cells.',
    },
    ground: { type: 'colour', default: '#1b1020' },
    ink: { type: 'colour', default: '#ffffff', about: 'The walls that opened in this round.' },
    first: { type: 'colour', default: '#2ec4b6' },
    second: { type: 'colour', default: '#f6e8a6' },
    third: { type: 'colour', default: '#ff9040' },
    fourth: { type: 'colour', default: '#e0316b' },
  },
  presets: {
    islands: { steps: 2, cells: 27 },
    countries: {
      steps: 3,
      cells: 63,
      ground: '#f7f1e3',
      ink: '#14122b',
      first: '#1d3461',
      second: '#1f9e9a',
      third: '#f2b134',
      fourth: '#d6402f',
    },
    lichen: {
      cells: 101,
      passage: 0.8,
      ground: '#0b1512',
      first: '#1f6f9e',
      second: '#27a07d',
      third: '#b5d65a',
      fourth: '#fff3c4',
    },
  },
  stages: {
    weight: {
      range: [0, 1],
      about:
        'The hashed weights of the cell’s east wall, in red, and its north wall, in green. Both sides start from these alone.',
    },
    round: {
      range: [0, 6],
      about:
        'The latest round in which one of the cell’s walls opened. The first round does most of the work.',
    },
    way: {
      range: [0, 1],
      about:
        'How far round the region the cell is, with one hand on the wall. The GPU passes news along this path.',
    },
    tone: {
      range: [0, 1],
      about:
        'Each region starts from a grey of its own, which changes along the way. Rewind to see the regions.',
    },
  },

  prepare(u) {
    const layout = layOutMaze(u);
    return { ...layout, jumps: Math.ceil(Math.log2(4 * layout.columns * layout.rows) / Math.log2(HOPS)) };
  },

  caveats: (u) => [mazeCaveat(u)],

  grid: (u) => ({ width: 4 * u.columns, height: u.rows, passes: 2 * u.jumps + 2 }),

  // The step shader gets here by another road, and is told nothing of this one.
  step(u, next) {
    const maze = new Maze(u.columns, u.rows);
    openWalls(maze, u.seed, u.generation, next.data);
    nameRegions(maze, next.data);
  },

  pixel(x, y, u) {
    // Find the cell.
    const px = (x - u.corner[0]) / u.pitch;
    const py = (y - u.corner[1]) / u.pitch;
    const column = Math.floor(px);
    const row = Math.floor(py);
    if (column < 0 || row < 0 || column >= u.columns || row >= u.rows) return u.ground;
    const wall = 4 * (row * u.columns + column);
    stage('weight', weightOf(wall + EAST, u.seed) / 2 ** 32, weightOf(wall + NORTH, u.seed) / 2 ** 32);

    // Gather its four entries.
    let sides = 0;
    let newSides = 0;
    let latest = 0;
    let way = 1;
    for (let side = 0; side < 4; side++) {
      const opened = cellAt(u.grid, 4 * column + side, row, ROUND);
      if (opened > 0) sides |= 1 << side;
      if (opened > 0 && opened === u.steps) newSides |= 1 << side;
      latest = Math.max(latest, opened);
      way = Math.min(way, cellAt(u.grid, 4 * column + side, row, WAY) / (4 * u.columns * u.rows));
    }
    const region = random(cellAt(u.grid, 4 * column, row, REGION), 0, u.seed);
    const tone = Math.abs(2 * fract(region + way) - 1);
    stage('round', latest);
    stage('way', way);
    stage('tone', tone);

    // Draw its passages, and ink the new ones.
    const a = px - column - 0.5;
    const b = py - row - 0.5;
    const passage = lineCover(passageDistance(a, b, sides), u.passage, u.pitch);
    const inked = newSides > 0 ? lineCover(passageDistance(a, b, newSides), 0.4 * u.passage, u.pitch) : 0;
    const colour = rampColours(u.first, u.second, u.third, u.fourth, tone);
    return mixColours(mixColours(u.ground, colour, passage), u.ink, inked);
  },
});
