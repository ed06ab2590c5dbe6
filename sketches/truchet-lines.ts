import {
  defineSketch,
  length,
  mix,
  mod,
  orientX,
  orientY,
  paintedShare,
  planTiles,
  ramp,
  randomOrientation,
  smoothstep,
  stage,
  swapsDiagonals,
  tilesCaveat,
} from 'diptych';

// How much of a pixel lies under a fan of lines, `spacing` apart from `inner` on. All are in pixels.
function fan(radius: number, inner: number, spacing: number, reach: number, isSmooth: boolean): number {
  const away = Math.abs(mod(radius - inner + spacing / 2, spacing) - spacing / 2);
  const line = paintedShare(away - reach, isSmooth) - paintedShare(away + reach, isSmooth);
  // In a narrow gap, the next line reaches into the pixel too.
  return Math.min(line + paintedShare(spacing - away - reach, isSmooth), 1);
}

export default defineSketch({
  title: 'Truchet lines',
  summary: 'One, two or many lines a tile, straight or round, weave into ribbons.',
  lesson: {
    idea: 'Any drawing makes a Truchet tile if its lines cross all four sides at the same places, counted from either end. Here they fan out from two opposite corners. Measure the way to a corner as a + b and they are diagonals; measure it as a distance and they are circles.',
    tryThis:
      'Set lines to 1, then 2, in both shapes. You will meet the maze and the arcs again: they are the first members of this family.',
  },
  order: 80,
  tags: ['truchet', 'tiling'],
  params: {
    shape: { type: 'choice', options: ['circular', 'diagonal'], default: 'circular' },
    lines: {
      type: 'integer',
      default: 10,
      min: 1,
      max: 20,
      about: 'Lines a tile. With an odd number, one runs from corner to corner.',
    },
    tiles: { type: 'integer', default: 6, min: 2, max: 40, about: 'Tiles across the shorter side.' },
    thickness: {
      type: 'number',
      default: 0.7,
      min: 0.1,
      max: 0.9,
      about: "A line's share of the way to the next.",
    },
    smooth: { type: 'boolean', default: true, about: 'Off, a pixel is either in or out.' },
    drift: { type: 'number', default: 0.25, min: 0, max: 4, about: 'Tiles a second.' },
    paper: { type: 'colour', default: '#1c1428' },
    first: { type: 'colour', default: '#0f8b9d' },
    second: { type: 'colour', default: '#fff1cf' },
    third: { type: 'colour', default: '#ffa62b' },
    fourth: { type: 'colour', default: '#d81e4a' },
  },
  presets: {
    one: {
      shape: 'diagonal',
      lines: 1,
      tiles: 14,
      thickness: 0.3,
      paper: '#f6efe0',
      first: '#14213d',
      second: '#14213d',
      third: '#c1292e',
      fourth: '#c1292e',
    },
    two: {
      shape: 'diagonal',
      lines: 2,
      tiles: 12,
      thickness: 0.35,
      paper: '#0b3c49',
      first: '#ffb703',
      second: '#ffd166',
      third: '#fff3d6',
      fourth: '#ffffff',
    },
    labyrinth: {
      shape: 'diagonal',
      lines: 8,
      tiles: 7,
      thickness: 0.6,
      paper: '#0d1030',
      first: '#5b3df5',
      second: '#3a9bff',
      third: '#4ff0d0',
      fourth: '#f7ffd9',
    },
    waves: {
      lines: 6,
      tiles: 8,
      thickness: 0.55,
      paper: '#0f2b5b',
      first: '#5aa9e6',
      second: '#d8ecff',
      third: '#ffffff',
      fourth: '#f2c14e',
    },
    'raked-sand': {
      lines: 20,
      tiles: 4,
      thickness: 0.75,
      paper: '#7d6b50',
      first: '#dccba8',
      second: '#efe3c8',
      third: '#f8f1df',
      fourth: '#e4d4b2',
    },
  },
  stages: {
    radius: { range: [0, 1], about: 'The way to the corner that the lines fan out from.' },
    front: { range: [0, 1], about: 'Where the fan of corner (0, 0) hides that of corner (1, 1).' },
    ink: { range: [0, 1], about: 'The radius, repeated by mod, makes many lines as cheap as one.' },
    height: {
      range: [0, 1],
      about: 'The radius, reversed at every other corner, runs on across borders. It picks the colour.',
    },
  },

  // Lines cross each side evenly spaced, and symmetric about its middle.
  prepare(u) {
    const plan = planTiles(u);
    const crossings = Math.ceil(u.lines / 2);
    const spacing = plan.side / crossings;
    const inner = u.lines & 1 ? 0 : spacing / 2;
    // A pixel lies a whole number of these steps from a diagonal, so an edge half a step off never ties.
    const step = 1 / (2 * crossings);
    const reach = (Math.floor((u.thickness * spacing) / 2 / step) + 0.5) * step;
    const rim = Math.min(plan.side, Math.ceil(plan.side - inner + reach + 1));
    return { ...plan, spacing, inner, reach, rim };
  },

  caveats: (u) => [tilesCaveat(u)],

  pixel(x, y, u) {
    // Find the cell, and the position in its oriented tile, in pixels.
    const column = Math.floor((x + u.origin[0]) / u.side);
    const row = Math.floor((y + u.origin[1]) / u.side);
    const orientation = randomOrientation(column, row, u.tileSeed[0]);
    const a = orientX(x + u.origin[0] - column * u.side, u.side, orientation);
    const b = orientY(y + u.origin[1] - row * u.side, u.side, orientation);

    // Two fans. Diagonal ones meet in the middle; round ones overlap.
    const isRound = u.shape === 'circular';
    const near = isRound ? length(a, b) : a + b;
    const far = isRound ? length(u.side - a, u.side - b) : 2 * u.side - a - b;
    const front = paintedShare(near - (isRound ? u.rim : u.side), u.smooth);
    const radius = mix(far, near, front) / u.side;
    stage('radius', radius);
    stage('front', front);
    const ink = mix(
      fan(far, u.inner, u.spacing, u.reach, u.smooth),
      fan(near, u.inner, u.spacing, u.reach, u.smooth),
      front,
    );
    stage('ink', ink);

    // The fans' corners are all black or all white on a chessboard.
    const height = (column + row + swapsDiagonals(orientation)) & 1 ? radius : 1 - radius;
    stage('height', height);

    // Colour it. A round fan casts a shadow on the one behind, which fades towards the border.
    const inland = smoothstep(0, 0.3, Math.min(u.side - a, u.side - b) / u.side);
    const shadow = isRound
      ? 0.6 * (1 - front) * inland * (1 - smoothstep(0, 0.25, (near - u.rim) / u.side))
      : 0;
    const paint = ink * (1 - shadow);
    return [
      mix(u.paper[0], ramp(u.first[0], u.second[0], u.third[0], u.fourth[0], height), paint),
      mix(u.paper[1], ramp(u.first[1], u.second[1], u.third[1], u.fourth[1], height), paint),
      mix(u.paper[2], ramp(u.first[2], u.second[2], u.third[2], u.fourth[2], height), paint),
    ];
  },
});
