import { angleOf, clamp, defineSketch, length, mixColours, mod, stage } from 'diptych';

type Rgb = readonly number[];

const TURN = 2 * Math.PI;

// 1 in even cells and -1 in odd ones, changing over about a pixel. A cell is `size` pixels wide.
function alternate(coordinate: number, size: number): number {
  const inside = 0.5 - Math.abs(mod(coordinate + 0.5, 2) - 1);
  return clamp(1.6 * inside * size, -1, 1);
}

// Mixes along the bottom, along the top, and then between the two.
function blend(a: Rgb, b: Rgb, c: Rgb, d: Rgb, x: number, y: number): Rgb {
  return mixColours(mixColours(a, b, x), mixColours(c, d, x), y);
}

export default defineSketch({
  title: 'Coordinates',
  summary: 'A pixel knows only where it is. Measure that another way, and a chessboard becomes a whirlpool.',
  lesson: {
    idea: 'A picture is a function: it is asked once for every pixel, is given x and y, and answers with a colour. Dividing by the size gives uv, 0 to 1 from the bottom left, which blends the four corner colours here. The chessboard is always the same one; only the coordinates that it is drawn in change.',
    tryThis:
      'Make the picture wide, and switch between uv and centred. Only dividing x and y by the same number keeps squares square.',
  },
  order: 10,
  tags: ['basics'],
  params: {
    system: {
      type: 'choice',
      options: ['uv', 'centred', 'polar', 'spiral'],
      default: 'spiral',
      about: 'The coordinates that the chessboard is drawn in.',
    },
    cells: {
      type: 'integer',
      default: 10,
      min: 1,
      max: 32,
      about: 'Cells across the picture, or round half a turn.',
    },
    contrast: { type: 'number', default: 0.92, min: 0, max: 1, about: 'How much ink the odd cells get.' },
    drift: { type: 'number', default: 0.4, min: 0, max: 2, about: 'Cells a second.' },
    bottomLeft: { type: 'colour', default: '#7b2ff7' },
    bottomRight: { type: 'colour', default: '#ff2e63' },
    topLeft: { type: 'colour', default: '#00e0e0' },
    topRight: { type: 'colour', default: '#ffe433' },
    ink: { type: 'colour', default: '#120d2b' },
  },
  presets: {
    uv: {
      system: 'uv',
      contrast: 0,
      bottomLeft: '#000000',
      bottomRight: '#ff0000',
      topLeft: '#00ff00',
      topRight: '#ffff00',
    },
    tablecloth: {
      system: 'centred',
      cells: 12,
      contrast: 0.75,
      ink: '#fffaf0',
      bottomLeft: '#2456c9',
      bottomRight: '#e2336b',
      topLeft: '#12b5a5',
      topRight: '#ffb52e',
    },
    dartboard: {
      system: 'polar',
      cells: 12,
      ink: '#1a0b12',
      bottomLeft: '#c9184a',
      bottomRight: '#ff7b00',
      topLeft: '#ff9e57',
      topRight: '#fff3b0',
    },
    'op-art': {
      cells: 20,
      contrast: 1,
      ink: '#0a0a0a',
      bottomLeft: '#ffffff',
      bottomRight: '#ffffff',
      topLeft: '#ffffff',
      topRight: '#ffffff',
    },
  },
  stages: {
    uv: { range: [0, 1], about: 'The pixel divided by the size: red grows to the right, and green upwards.' },
    centred: { range: [-1, 1], about: 'The origin moves to the middle, and both axes get the same unit.' },
    radius: { range: [0, 1.5], about: 'The distance from the middle.' },
    angle: {
      range: [-0.5, 0.5],
      about: 'The angle round the middle, in turns. It jumps on the left, where a turn is full.',
    },
    board: { range: [-1, 1], about: 'Stripes in one coordinate, times stripes in the other.' },
  },

  // The board repeats after two cells, so the slide can start over there and stay small.
  prepare: (u) => ({ slide: mod(u.time * u.drift, 2) }),

  pixel(x, y, u) {
    // Three ways to say where this pixel is.
    const uvX = x / u.width;
    const uvY = y / u.height;
    stage('uv', uvX, uvY);
    const unit = Math.min(u.width, u.height) / 2;
    const px = (x - u.width / 2) / unit;
    const py = (y - u.height / 2) / unit;
    stage('centred', px, py);
    const radius = Math.max(length(px, py), 1e-6);
    stage('radius', radius);
    const angle = angleOf(x - u.width / 2, y - u.height / 2);
    stage('angle', angle);

    // The same chessboard in each. A cell's size in pixels tells how softly to draw its edges.
    const around = 2 * u.cells * angle;
    const arc = (TURN * radius * unit) / (2 * u.cells);
    const straight = (2 * unit) / u.cells;
    let board: number;
    if (u.system === 'uv') {
      board =
        alternate(uvX * u.cells - u.slide, u.width / u.cells) * alternate(uvY * u.cells, u.height / u.cells);
    } else if (u.system === 'centred') {
      board = alternate((px * u.cells) / 2 - u.slide, straight) * alternate((py * u.cells) / 2, straight);
    } else if (u.system === 'polar') {
      board = alternate((radius * u.cells) / 2 - u.slide, straight) * alternate(around, arc);
    } else {
      // The logarithm makes rings grow as fast as the spokes part, so cells keep their shape.
      const outwards = (2 * u.cells * Math.log(radius)) / TURN;
      board =
        alternate(outwards + around - u.slide, arc * Math.SQRT1_2) *
        alternate(outwards - around, arc * Math.SQRT1_2);
    }
    stage('board', board);

    // Blend the corners' colours by uv, and ink the odd cells.
    const odd = u.contrast * (0.5 - 0.5 * board);
    const colour = blend(u.bottomLeft, u.bottomRight, u.topLeft, u.topRight, uvX, uvY);
    return mixColours(colour, u.ink, odd);
  },
});
