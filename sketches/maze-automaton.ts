import {
  cellAt,
  countCaveat,
  defineSketch,
  fillTable,
  fract,
  lineCover,
  mixColours,
  passageDistance,
  rampColours,
  random,
  stage,
  sumAround,
  wrap,
  wrappedCellAt,
} from 'diptych';

// A cell's numbers.
const ALIVE = 0;
const BORN = 1;
const NEIGHBOURS = 2;

/** The digits of one half of a rule, as the bits of a number. */
const countsIn = (digits = '') => [...digits].reduce((bits, digit) => bits | (1 << Number(digit)), 0);

export default defineSketch({
  title: 'Maze automaton',
  summary: 'Each cell counts its eight neighbours and follows one rule, and a maze grows like a crystal.',
  lesson: {
    idea: 'A shader cannot see what its neighbours are doing now, but it can read what they did a step ago. So it reads one framebuffer and draws on another, and then the two swap. In the rule B3/S12345 a cell is born with 3 live neighbours and survives with 1 to 5. The result looks like a maze, but is not a perfect one: no cell can know whether two places are joined.',
    tryThis:
      'Rewind and play. Take the 5 out of the rule, and see the corridors straighten. Then widen the soup and type B3/S23, which is John Conway’s Life.',
  },
  order: 230,
  tags: ['maze', 'automaton', 'grid'],
  still: true,
  params: {
    rule: {
      type: 'text',
      default: 'B3/S12345',
      pattern: 'B[0-8]* ?/? ?S[0-8]*|S[0-8]* ?/? ?B[0-8]*|[0-8]*/[0-8]*',
      takes: 'a rule such as B3/S12345: the neighbour counts, 0 to 8, at which a cell is born and survives',
      examples: [
        'B3/S12345',
        'B3/S1234',
        'B37/S12345',
        'B3/S23',
        'B3/S45678',
        'B5678/S45678',
        'B1357/S1357',
        'B2/S',
      ],
      about: 'B: the neighbour counts at which a cell is born. S: those at which it survives.',
    },
    steps: { type: 'integer', default: 150, min: 0, max: 400, about: 'Generations since the start.' },
    cells: {
      type: 'integer',
      default: 64,
      min: 8,
      max: 170,
      about: 'About how many along the longer side. Opposite edges join.',
    },
    soup: {
      type: 'number',
      default: 0.15,
      min: 0.05,
      max: 1.5,
      about: 'The width of the random disc that it starts from.',
    },
    density: {
      type: 'number',
      default: 0.4,
      min: 0.05,
      max: 0.95,
      about: 'The share of that disc that starts alive.',
    },
    span: {
      type: 'integer',
      default: 90,
      min: 1,
      max: 400,
      about: 'The generations that the four colours cover.',
    },
    thickness: { type: 'number', default: 0.8, min: 0.2, max: 1, about: 'The width of a wall, in cells.' },
    ground: { type: 'colour', default: '#0a1a24' },
    first: { type: 'colour', default: '#fff3c4' },
    second: { type: 'colour', default: '#8fdc6a' },
    third: { type: 'colour', default: '#17b0a7' },
    fourth: { type: 'colour', default: '#3563d9' },
  },
  presets: {
    mazectric: {
      rule: 'B3/S1234',
      soup: 0.25,
      cells: 85,
      steps: 300,
      span: 170,
      ground: '#1a0b1e',
      first: '#fff1b8',
      second: '#ffa040',
      third: '#f0437a',
      fourth: '#7b3fe4',
    },
    crystal: {
      cells: 85,
      steps: 92,
      span: 92,
      soup: 0.2,
      ground: '#f6f2e8',
      first: '#d6402f',
      second: '#e8962e',
      third: '#1f8f9a',
      fourth: '#1d3461',
    },
    life: {
      rule: 'B3/S23',
      cells: 51,
      steps: 14,
      span: 14,
      soup: 1.5,
      first: '#3563d9',
      second: '#17b0a7',
      third: '#8fdc6a',
      fourth: '#fff3c4',
    },
    coral: {
      rule: 'B3/S45678',
      cells: 85,
      thickness: 1,
      steps: 330,
      span: 330,
      soup: 0.25,
      density: 0.6,
      ground: '#06222e',
      first: '#7a2a6b',
      second: '#e8506a',
      third: '#ffa371',
      fourth: '#fff0d1',
    },
  },
  stages: {
    neighbours: { range: [0, 8], about: 'How many of the eight cells round this one were alive a step ago.' },
    alive: { range: [0, 1], about: 'What the rule made of that count. This is the whole automaton.' },
    born: {
      range: [0, 1],
      about: 'The generation in which the cell last came alive: the rings of its growth.',
    },
    distance: { range: [0, 0.7], about: 'How far the pixel is from the lines that join live neighbours.' },
  },

  // A shader has no text, so it gets the rule as two sets of bits. Without letters, survival comes first.
  prepare(u) {
    const birth = countsIn((/B(\d*)/i.exec(u.rule) ?? /\/(\d*)/.exec(u.rule))?.[1]);
    const survival = countsIn((/S(\d*)/i.exec(u.rule) ?? /(\d*)\//.exec(u.rule))?.[1]);
    const longer = Math.max(u.width, u.height);
    const [columns, rows] = [u.width, u.height].map((side) => Math.ceil((side * u.cells) / longer));
    const pitch = Math.max(Math.round(longer / u.cells), 1);
    const corner = [(u.width - columns * pitch) >> 1, (u.height - rows * pitch) >> 1];
    return {
      birth,
      survival,
      columns,
      rows,
      pitch,
      corner,
      soupSquared: Math.ceil((u.soup * u.cells) ** 2) + 8,
    };
  },

  caveats: (u) => [
    countCaveat(Math.max(u.width, u.height) / u.pitch, u.cells, 'cells across', 'each takes whole pixels'),
  ],

  grid: (u) => ({ width: u.columns, height: u.rows }),

  step({ grid, generation, columns, rows, birth, survival, soupSquared, density, seed }, next) {
    fillTable(next, (column, row) => {
      // Start with a disc of soup.
      if (generation === 0) {
        const isInSoup = (2 * column + 1 - columns) ** 2 + (2 * row + 1 - rows) ** 2 < soupSquared;
        return [isInSoup && random(column, row, seed) < density ? 1 : 0, 0, 0];
      }

      // Count the neighbours, and look the count up in the rule.
      const was = cellAt(grid, column, row, ALIVE);
      const neighbours = sumAround(grid, column, row, ALIVE, 1, 1);
      const alive = ((was === 1 ? survival : birth) >> neighbours) & 1;
      return [alive, alive > was ? generation : cellAt(grid, column, row, BORN), neighbours];
    });
  },

  pixel(x, y, u) {
    // Look the cell up.
    const px = (x - u.corner[0]) / u.pitch;
    const py = (y - u.corner[1]) / u.pitch;
    const column = wrap(Math.floor(px), u.columns);
    const row = wrap(Math.floor(py), u.rows);
    const alive = cellAt(u.grid, column, row, ALIVE);
    const born = Math.min(cellAt(u.grid, column, row, BORN) / u.span, 1);
    stage('neighbours', cellAt(u.grid, column, row, NEIGHBOURS));
    stage('alive', alive);
    stage('born', born);

    // Join it to the live cells beside it.
    const sides =
      wrappedCellAt(u.grid, column + 1, row, ALIVE) +
      wrappedCellAt(u.grid, column, row + 1, ALIVE) * 2 +
      wrappedCellAt(u.grid, column - 1, row, ALIVE) * 4 +
      wrappedCellAt(u.grid, column, row - 1, ALIVE) * 8;
    const distance = alive === 1 ? passageDistance(fract(px) - 0.5, fract(py) - 0.5, sides) : 1;
    stage('distance', distance);
    const wall = lineCover(distance, u.thickness, u.pitch);
    return mixColours(u.ground, rampColours(u.first, u.second, u.third, u.fourth, born), wall);
  },
});
