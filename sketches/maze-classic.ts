import {
  carvingAt,
  cellAt,
  defineSketch,
  distancesFrom,
  fillTable,
  layOutMaze,
  length,
  lineCover,
  makeTable,
  mazeCaveat,
  mixColours,
  passageDistance,
  rampColours,
  random,
  sidesAlong,
  stage,
  UNSEEN,
  WORKING,
  wayTo,
} from 'diptych';

const LAST_STEP = 1000;
// A mark of our own, after the algorithms' three.
const HEAD = 3;
// Widths, in cells.
const THREAD = 0.2;
const SPECK = 0.12;

export default defineSketch({
  title: 'Classic mazes',
  summary: 'Six ways to carve a maze, one move at a time: work that a fragment shader cannot do.',
  lesson: {
    idea: 'Each move depends on all the moves before it, and writes to a cell of its own choosing. A fragment shader can do neither: its pixels run all at once, know nothing of each other, and each writes only itself. So the CPU carves, which is timed apart as prepare, and both sides draw the same table of walls. The next three sketches find ways round this.',
    tryThis:
      'Rewind and play each algorithm. Which one leaves long corridors, and which one many short dead ends? Then see how long Aldous-Broder hunts for its last few cells.',
  },
  order: 210,
  tags: ['maze', 'table'],
  still: true,
  params: {
    algorithm: {
      type: 'choice',
      options: ['recursive', 'stack', 'kruskal', 'prim', 'wilson', 'aldous-broder'],
      default: 'recursive',
      about: 'The first two are both depth-first search. The last two are random walks: fair, but slow.',
    },
    steps: {
      type: 'integer',
      default: LAST_STEP,
      min: 0,
      max: LAST_STEP,
      about: 'One move each or, in a long run, a thousandth of the moves.',
    },
    cells: {
      type: 'integer',
      default: 22,
      min: 1,
      max: 1000,
      about: 'Along the longer side, as far as each gets three pixels.',
    },
    passage: { type: 'number', default: 0.7, min: 0.2, max: 0.9, about: 'The width of a passage, in cells.' },
    solve: { type: 'boolean', default: true, about: 'Draw the way from corner to corner.' },
    ground: { type: 'colour', default: '#14122b' },
    ink: { type: 'colour', default: '#fff6e0', about: 'The solution, and what the algorithm is working on.' },
    first: { type: 'colour', default: '#ffb347' },
    second: { type: 'colour', default: '#f0506e' },
    third: { type: 'colour', default: '#8a4fd3' },
    fourth: { type: 'colour', default: '#2ba8d8' },
  },
  presets: {
    backtracking: { algorithm: 'stack', steps: 420 },
    sets: {
      algorithm: 'kruskal',
      steps: 800,
      cells: 31,
      first: '#3a86ff',
      second: '#2fe0c0',
      third: '#ffe066',
      fourth: '#ff5d73',
    },
    frontier: {
      algorithm: 'prim',
      steps: 560,
      cells: 41,
      ground: '#08201c',
      first: '#f4e285',
      second: '#8cc751',
      third: '#27a07d',
      fourth: '#1f6f9e',
    },
    walk: { algorithm: 'wilson', steps: 436, cells: 30 },
    drunkard: { algorithm: 'aldous-broder', steps: 190, cells: 30 },
    tapestry: { algorithm: 'wilson', cells: 101, passage: 0.8 },
    puzzle: {
      algorithm: 'kruskal',
      cells: 24,
      passage: 0.8,
      solve: false,
      ground: '#23304a',
      ink: '#d6402f',
      first: '#ffd9a0',
      second: '#fbf7ec',
      third: '#d5ecdf',
      fourth: '#9fd0e8',
    },
  },
  stages: {
    sides: {
      range: [0, 15],
      about: 'The table that the CPU prepared: the open sides of each cell, as four bits.',
    },
    tone: {
      range: [0, 1],
      about: 'The heat map: how far a cell is from the bottom left. While Kruskal works, its set.',
    },
    distance: {
      range: [0, 0.7],
      about: 'How far the pixel is from the middle of a passage. Cutting this off draws the maze.',
    },
    inked: {
      range: [0, 1],
      about: 'The solution. Rewind, and it is the working state: the stack, the frontier or the walk.',
    },
  },

  // Carve, one move after another. Only the CPU can.
  *prepare(u) {
    const layout = layOutMaze(u);
    const { columns, rows } = layout;
    const options = { algorithm: u.algorithm, columns, rows, seed: u.seed };
    const { now, finished } = yield* carvingAt(options, u.steps, LAST_STEP);

    const distances = distancesFrom(finished, 0);
    const farthest = distances.reduce((a, b) => Math.max(a, b), 1);
    const solution = u.solve ? wayTo(finished, distances, finished.cells - 1) : [];
    const thread = sidesAlong(finished, now.isFinished ? solution : now.walk);
    const sets = now.isFinished ? undefined : now.sets;

    const maze = fillTable(makeTable(columns, rows, 4), (column, row) => {
      const cell = row * columns + column;
      const tone = sets ? random(sets.find(cell), 0, u.seed) : distances[cell] / farthest;
      return [now.maze.sides[cell], cell === now.head ? HEAD : now.marks[cell], tone, thread[cell]];
    });
    return { ...layout, maze };
  },

  caveats: (u) => [mazeCaveat(u)],

  pixel(x, y, u) {
    // Look the cell up.
    const px = (x - u.corner[0]) / u.pitch;
    const py = (y - u.corner[1]) / u.pitch;
    const column = Math.floor(px);
    const row = Math.floor(py);
    if (column < 0 || row < 0 || column >= u.columns || row >= u.rows) return u.ground;
    const sides = cellAt(u.maze, column, row, 0);
    const mark = cellAt(u.maze, column, row, 1);
    const tone = cellAt(u.maze, column, row, 2);
    const thread = cellAt(u.maze, column, row, 3);
    stage('sides', sides);
    stage('tone', tone);

    // Draw its passages. A cell that is not carved yet is a speck.
    const a = px - column - 0.5;
    const b = py - row - 0.5;
    const distance = passageDistance(a, b, sides);
    stage('distance', distance);
    const isRock = mark === UNSEEN || (sides === 0 && mark === WORKING);
    const passage = isRock
      ? 0.4 * lineCover(distance, SPECK, u.pitch)
      : lineCover(distance, u.passage, u.pitch);

    // Ink the solution or the walk, the cells being worked on, and the head.
    let inked = thread > 0 ? lineCover(passageDistance(a, b, thread), THREAD, u.pitch) : 0;
    if (mark === WORKING) inked = Math.max(inked, lineCover(length(a, b), 0.5 * u.passage, u.pitch));
    if (mark === HEAD) inked = Math.max(inked, lineCover(length(a, b), 0.95, u.pitch));
    stage('inked', inked);

    const heat = rampColours(u.first, u.second, u.third, u.fourth, tone);
    return mixColours(mixColours(u.ground, heat, passage), u.ink, inked);
  },
});
