import {
  defineSketch,
  length,
  mix,
  orientX,
  orientY,
  planTiles,
  randomOrientation,
  smoothstep,
  stage,
  step,
  tilesCaveat,
} from 'diptych';

// The tile: a band along the diagonal b = a, that reaches `w` to either side. All three are in pixels.
function band(a: number, b: number, w: number, side: number, isSmooth: boolean): number {
  // Beyond the tile's corner, the band ends in a round cap.
  const beyond = Math.abs(a + b - side) - side;
  if (beyond > 0) b = a + length(b - a, beyond);
  if (isSmooth) return smoothstep(a - w, a, b) - smoothstep(a, a + w, b);

  // Hard steps go half way up the slopes, and between two pixels.
  const reach = Math.floor(w / 2) + 0.5;
  return step(a - reach, b) - step(a + reach, b);
}

export default defineSketch({
  title: 'Truchet maze',
  summary: 'One diagonal stroke, flipped at random in every cell, draws an endless labyrinth.',
  lesson: {
    idea: 'Cut the plane into cells, and let a hash of each cell flip one diagonal band. No cell knows of the maze: it appears because every stroke ends on a corner, where others end too. It is the picture of the one-line Commodore 64 program known as 10 PRINT.',
    tryThis:
      'Turn off joins and look closely at a corner. A band is wider than a point, so a tile that ignores its neighbours cuts theirs off.',
  },
  order: 60,
  tags: ['truchet', 'tiling', 'maze'],
  params: {
    tiles: { type: 'integer', default: 14, min: 2, max: 64, about: 'Tiles across the shorter side.' },
    band: {
      type: 'number',
      default: 0.3,
      min: 0.05,
      max: 0.7,
      about: 'How far the band reaches from the diagonal, in tiles.',
    },
    smooth: { type: 'boolean', default: true, about: 'Off, the band has hard steps for edges.' },
    joins: { type: 'boolean', default: true, about: 'Also draw what spills over from neighbouring tiles.' },
    shine: { type: 'number', default: 0.7, min: 0, max: 1, about: 'Whitens the crest of the band.' },
    drift: { type: 'number', default: 0.6, min: 0, max: 4, about: 'Tiles a second.' },
    paper: { type: 'colour', default: '#0d0b26' },
    lower: { type: 'colour', default: '#ff3d81', about: 'The ink at the bottom left.' },
    upper: { type: 'colour', default: '#19c8ff', about: 'The ink at the top right.' },
  },
  presets: {
    plain: { tiles: 10, joins: false, shine: 0, paper: '#000000', lower: '#ffffff', upper: '#ffffff' },
    '10-print': {
      tiles: 25,
      band: 0.45,
      smooth: false,
      shine: 0,
      paper: '#40318d',
      lower: '#a59cf0',
      upper: '#a59cf0',
    },
    brass: { tiles: 20, band: 0.55, shine: 0.45, paper: '#120b06', lower: '#b4621b', upper: '#e8bd4f' },
    ink: { tiles: 28, band: 0.26, shine: 0, paper: '#f5efe0', lower: '#14213d', upper: '#b3261e' },
  },
  stages: {
    orientation: { range: [0, 3], about: 'A hash picks one of four orientations for each cell.' },
    position: { range: [0, 1], about: 'The position (a, b) in the oriented cell, as red and green.' },
    tile: {
      range: [0, 1],
      about: 'One smoothstep rises to the diagonal, and another is taken away after it.',
    },
    joined: { range: [0, 1], about: 'The three other tiles at the nearest corner fill in the notches.' },
  },

  prepare(u) {
    const plan = planTiles(u);
    return { ...plan, w: u.band * plan.side };
  },

  caveats: (u) => [tilesCaveat(u)],

  pixel(x, y, u) {
    // Find the cell, and the position in it.
    const column = Math.floor((x + u.origin[0]) / u.side);
    const row = Math.floor((y + u.origin[1]) / u.side);
    const px = x + u.origin[0] - column * u.side;
    const py = y + u.origin[1] - row * u.side;

    // Draw this cell's tile, then the three others at its nearest corner.
    const towardsX = 2 * px < u.side ? -1 : 1;
    const towardsY = 2 * py < u.side ? -1 : 1;
    let ink = 0;
    for (let i = 0; i < (u.joins ? 4 : 1); i++) {
      const dx = (i & 1) * towardsX;
      const dy = (i >> 1) * towardsY;
      const orientation = randomOrientation(column + dx, row + dy, u.tileSeed[0]);
      const a = orientX(px - dx * u.side, u.side, orientation);
      const b = orientY(py - dy * u.side, u.side, orientation);
      ink = Math.max(ink, band(a, b, u.w, u.side, u.smooth));
      if (i === 0) {
        stage('orientation', orientation);
        stage('position', a / u.side, b / u.side);
        stage('tile', ink);
      }
    }
    stage('joined', ink);

    // Colour it.
    const along = smoothstep(0.15, 0.85, (x + y) / (u.width + u.height));
    const crest = u.shine * smoothstep(0.75, 1.05, ink);
    return [
      mix(mix(u.paper[0], mix(u.lower[0], u.upper[0], along), ink), 1, crest),
      mix(mix(u.paper[1], mix(u.lower[1], u.upper[1], along), ink), 1, crest),
      mix(mix(u.paper[2], mix(u.lower[2], u.upper[2], along), ink), 1, crest),
    ];
  },
});
