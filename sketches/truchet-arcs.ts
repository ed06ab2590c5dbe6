import {
  defineSketch,
  length,
  mixColours,
  orientX,
  orientY,
  paintedShare,
  planTiles,
  randomOrientation,
  scaleColour,
  smoothstep,
  stage,
  swapsDiagonals,
  tilesCaveat,
} from 'diptych';

export default defineSketch({
  title: 'Truchet arcs',
  summary: 'Two quarter circles a tile join into loops and rivers that never end or cross.',
  lesson: {
    idea: "Cyril Stanley Smith's tile has a quarter circle round each of two opposite corners. They meet the middle of every side at a right angle, so however the tiles are turned, the curves run on. Colour the grid's corners like a chessboard, and each region holds corners of one colour only: two colours always suffice.",
    tryThis: 'Set thickness to 0, then raise it until the arcs touch. Why does that happen at 0.41?',
  },
  order: 70,
  tags: ['truchet', 'tiling'],
  params: {
    tiles: { type: 'integer', default: 11, min: 2, max: 64, about: 'Tiles across the shorter side.' },
    thickness: {
      type: 'number',
      default: 0.2,
      min: 0,
      max: 0.6,
      about: 'At 0.2, the line is what lies 0.4 to 0.6 from a corner.',
    },
    smooth: { type: 'boolean', default: true, about: 'Off, a pixel is either in or out.' },
    regions: { type: 'boolean', default: true, about: 'Give the regions between the lines two colours.' },
    shadow: { type: 'number', default: 0.35, min: 0, max: 1, about: 'Darkens the ground beside the lines.' },
    drift: { type: 'number', default: 0.5, min: 0, max: 4, about: 'Tiles a second.' },
    ink: { type: 'colour', default: '#fbf1dc' },
    paper: { type: 'colour', default: '#12506b' },
    second: { type: 'colour', default: '#ef7648', about: 'The colour of every other region.' },
  },
  presets: {
    plain: { tiles: 10, regions: false, shadow: 0, ink: '#ffffff', paper: '#000000' },
    islands: { tiles: 18, thickness: 0, shadow: 0, paper: '#16213e', second: '#f4c542' },
    cloisonne: {
      tiles: 7,
      thickness: 0.09,
      shadow: 0.6,
      ink: '#f0cd7a',
      paper: '#1d3fa0',
      second: '#1fa392',
    },
    noodles: { tiles: 16, thickness: 0.36, regions: false, shadow: 0.5, ink: '#ffd9a8', paper: '#c1292e' },
  },
  stages: {
    position: { range: [0, 1], about: 'The position (a, b) in the oriented cell, as red and green.' },
    radius: { range: [0, 1], about: 'The distance to the nearer of the corners (0, 0) and (1, 1).' },
    line: { range: [0, 1], about: 'What lies about half a tile from that corner.' },
    region: {
      range: [0, 1],
      about: 'Inside an arc, the colour of its corner on the chessboard; outside, the other.',
    },
  },

  prepare: planTiles,

  caveats: (u) => [tilesCaveat(u)],

  pixel(x, y, u) {
    // Find the cell, and the position in its oriented tile, in pixels.
    const column = Math.floor((x + u.origin[0]) / u.side);
    const row = Math.floor((y + u.origin[1]) / u.side);
    const orientation = randomOrientation(column, row, u.tileSeed[0]);
    const a = orientX(x + u.origin[0] - column * u.side, u.side, orientation);
    const b = orientY(y + u.origin[1] - row * u.side, u.side, orientation);
    stage('position', a / u.side, b / u.side);

    // The line is the disc inside its outer edge, less the disc inside its inner edge.
    const radius = Math.min(length(a, b), length(u.side - a, u.side - b));
    stage('radius', radius / u.side);
    const outside = radius - u.side / 2;
    const reach = (u.thickness * u.side) / 2;
    const line = paintedShare(outside - reach, u.smooth) - paintedShare(outside + reach, u.smooth);
    stage('line', line);

    // The arcs' corners are all black or all white on a chessboard.
    const isBlack = (column + row + swapsDiagonals(orientation)) & 1;
    const region = u.regions ? Math.abs(isBlack - paintedShare(outside, u.smooth)) : 0;
    stage('region', region);

    // Colour it.
    const gap = (Math.abs(outside) - reach) / u.side;
    const light = 1 - u.shadow * (1 - smoothstep(-0.15, 0.2, gap));
    return mixColours(scaleColour(mixColours(u.paper, u.second, region), light), u.ink, line);
  },
});
