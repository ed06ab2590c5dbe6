import { coverAt, defineSketch, length, luma, mix, mixColours, stage } from 'diptych';

const WHITE = [1, 1, 1];

export default defineSketch({
  title: 'Sobel edges',
  summary: 'Compare each pixel’s neighbours, and a photograph becomes a drawing.',
  lesson: {
    idea: 'An edge is where brightness changes fast. Irwin Sobel and Gary Feldman measured that with eight neighbours: the right column less the left gives the slope across, and the top row less the bottom the slope up. The length of the two is the edge. Every pixel reads the picture and writes only itself, which is just the work that a GPU is built for.',
    tryThis:
      'Drop a photo of your own on the page. Look at the stages across and up: which edges does each one miss? Then raise reach, and see the fine lines give way to the bold ones.',
  },
  order: 300,
  tags: ['picture'],
  still: true,
  params: {
    photo: { type: 'image' },
    reach: {
      type: 'number',
      default: 1.2,
      min: 0.5,
      max: 6,
      about: 'How far away the neighbours are, in pixels.',
    },
    gain: { type: 'number', default: 9, min: 1, max: 10, about: 'How strongly a slope is inked.' },
    quiet: {
      type: 'number',
      default: 0.01,
      min: 0,
      max: 0.3,
      about: 'Slopes below this are left out, such as noise.',
    },
    wash: {
      type: 'number',
      default: 0.16,
      min: 0,
      max: 1,
      about: 'How much of the picture shows under the lines.',
    },
    upright: { type: 'colour', default: '#4df0ff', about: 'The ink of edges that run up and down.' },
    level: { type: 'colour', default: '#ff6ad5', about: 'The ink of edges that run across.' },
    paper: { type: 'colour', default: '#080618' },
  },
  presets: {
    pencil: { wash: 0, gain: 6, upright: '#26242b', level: '#26242b', paper: '#f6f2e8' },
    watercolour: { reach: 1, gain: 7, wash: 0.35, upright: '#1d2250', level: '#7a1f3d', paper: '#fff8ea' },
    comic: { reach: 2, gain: 10, quiet: 0.03, wash: 1, upright: '#120d1f', level: '#120d1f' },
    blueprint: { gain: 10, wash: 0, upright: '#ffffff', level: '#bfe0ff', paper: '#123f86' },
  },
  stages: {
    brightness: { range: [0, 1], about: 'The picture without its colour.' },
    across: {
      range: [-0.5, 0.5],
      about: 'The right column of neighbours less the left. It misses level edges.',
    },
    up: { range: [-0.5, 0.5], about: 'The top row less the bottom. It misses upright edges.' },
    slope: { range: [0, 0.5], about: 'The length of those two, whichever way the edge runs.' },
  },

  pixel(x, y, u) {
    const brightnessAt = (right: number, above: number) => {
      const seen = coverAt(u.photo, x + right * u.reach, y + above * u.reach, u.width, u.height);
      return mix(1, luma(seen), seen[3]);
    };

    // Look at the pixel. What is transparent counts as white.
    const here = coverAt(u.photo, x, y, u.width, u.height);
    const colour = mixColours(WHITE, here, here[3]);
    stage('brightness', luma(colour));

    // Weigh its eight neighbours: 1, 2, 1 along each side.
    const rising = brightnessAt(1, 1) - brightnessAt(-1, -1);
    const falling = brightnessAt(1, -1) - brightnessAt(-1, 1);
    const across = (rising + falling + 2 * (brightnessAt(1, 0) - brightnessAt(-1, 0))) / 4;
    stage('across', across);
    const up = (rising - falling + 2 * (brightnessAt(0, 1) - brightnessAt(0, -1))) / 4;
    stage('up', up);

    // The steeper the slope, the more ink.
    const slope = length(across, up);
    stage('slope', slope);
    const inked = 1 - Math.exp(-u.gain * Math.max(slope - u.quiet, 0));

    const ink = mixColours(u.upright, u.level, (up * up) / (slope * slope + 1e-4));
    return mixColours(mixColours(u.paper, colour, u.wash), ink, inked);
  },
});
