import { defineSketch, fract, length, mixColours, rampColours, smoothstep, stage } from 'diptych';

// The picture's shorter side before any zoom.
const SPAN = 2.7;
// |z|² at which an orbit has escaped. 4 would be enough to know; more makes the count smooth.
const ESCAPE = 1e4;
// |dz|² past which a point is far nearer the set than a pixel. Stopping here keeps float32 from overflowing.
const TOO_STEEP = 1e18;

// The two largest parts of the set have formulas, which spare their points the loop.
function isInBody(x: number, y: number): boolean {
  const q = (x - 0.25) * (x - 0.25) + y * y;
  return q * (q + x - 0.25) < 0.25 * y * y || (x + 1) * (x + 1) + y * y < 0.0625;
}

export default defineSketch({
  title: 'Mandelbrot set',
  summary: 'Square and add, over and over: the points that never escape have an endless coast.',
  lesson: {
    idea: "Take the pixel as a complex number c, start at z = 0, and repeat z = z² + c. Benoit Mandelbrot's set is where z stays small for ever; elsewhere, the colour tells how soon it escaped. Near the coast the least rounding changes the answer, so the loop also estimates the distance to the set, and fades out what is within half a pixel.",
    tryThis:
      'Choose the preset too-deep. The CPU, with 16 digits, keeps finding detail; the GPU, with 7, gives neighbouring pixels the same c and breaks into blocks.',
  },
  order: 260,
  tags: ['fractal', 'precision'],
  params: {
    centre: { type: 'point', default: [-0.7453, 0.1127], min: -2, max: 2 },
    zoom: {
      type: 'number',
      default: 0,
      min: 0,
      max: 20,
      breaksParity: { above: 4 },
      about:
        "Each step doubles the size, and uses up one of float32's 24 bits. Past 4, the shader's rounding can be a large enough part of a pixel to change colours. At 512 pixels and a zoom near 16, it is a whole one.",
    },
    iterations: {
      type: 'integer',
      default: 250,
      min: 10,
      max: 1000,
      about: 'A point that lasts this long is taken to be inside.',
    },
    cycles: { type: 'number', default: 0.36, min: 0.1, max: 1, about: 'How often the colours repeat.' },
    relief: {
      type: 'number',
      default: 0.25,
      min: 0,
      max: 1,
      about: 'Shifts the colour where the count, seen as a hill, slopes upwards.',
    },
    drift: { type: 'number', default: 0.05, min: 0, max: 0.5, about: 'Colour cycles a second.' },
    inside: { type: 'colour', default: '#07061a' },
    first: { type: 'colour', default: '#0b1450' },
    second: { type: 'colour', default: '#1f8fd6' },
    third: { type: 'colour', default: '#fff6dc' },
    fourth: { type: 'colour', default: '#ff8a1f' },
  },
  presets: {
    seahorses: { centre: [-0.775, 0.19], zoom: 4, iterations: 400, cycles: 0.21 },
    elephants: {
      centre: [0.37, 0.11],
      zoom: 4,
      iterations: 400,
      cycles: 0.22,
      inside: '#14060a',
      first: '#3d0a24',
      second: '#c9283e',
      third: '#ffb347',
      fourth: '#fff7d6',
    },
    lightning: {
      centre: [-0.11, 0.93],
      zoom: 3.3,
      cycles: 0.4,
      inside: '#f6fff8',
      first: '#03141c',
      second: '#07454f',
      third: '#17a589',
      fourth: '#0a2240',
    },
    'too-deep': { centre: [-0.743644, 0.131826], zoom: 18.5, iterations: 1000, cycles: 0.7 },
  },
  stages: {
    c: { range: [-2, 2], about: 'The pixel as a complex number: real in red, imaginary in green.' },
    clear: {
      range: [0, 1],
      about: 'White where the set is more than half a pixel away, by the distance estimate.',
    },
    count: {
      range: [0, 8],
      about: 'The logarithm of the steps before z escaped. How far it overshot gives the fraction of a step.',
    },
    slope: {
      range: [-1, 1],
      about: 'z divided by its derivative points away from the set, and so can be lit.',
    },
  },

  prepare: (u) => ({
    pixel: SPAN / 2 ** u.zoom / Math.min(u.width, u.height),
    phase: fract(u.time * u.drift),
  }),

  pixel(x, y, u) {
    const cx = u.centre[0] + (x - u.width / 2) * u.pixel;
    const cy = u.centre[1] + (y - u.height / 2) * u.pixel;
    stage('c', cx, cy);

    // Iterate z, and dz: how much z would differ at the next pixel.
    let zx = cx;
    let zy = cy;
    let dx = u.pixel;
    let dy = 0;
    let steps = isInBody(cx, cy) ? u.iterations : 1;
    for (; steps < u.iterations; steps++) {
      if (zx * zx + zy * zy > ESCAPE || dx * dx + dy * dy > TOO_STEEP) break;
      const nextDx = 2 * (zx * dx - zy * dy) + u.pixel;
      dy = 2 * (zx * dy + zy * dx);
      dx = nextDx;
      const nextZx = zx * zx - zy * zy + cx;
      zy = 2 * zx * zy + cy;
      zx = nextZx;
    }

    // What did not escape is inside. So, by degrees, is what lies within half a pixel or only just escaped in time.
    let clear = 0;
    let count = 0;
    let slope = 0;
    if (zx * zx + zy * zy > ESCAPE) {
      const size = length(zx, zy);
      const steepness = length(dx, dy);
      const smoothSteps = steps + 2 - Math.log2(Math.log2(size));
      const away = (size * Math.log(size)) / steepness;
      clear = smoothstep(0.05, 0.5, away) * (1 - smoothstep(0.7, 1, (smoothSteps + 2) / u.iterations));
      count = Math.log2(Math.max(smoothSteps, 1));
      // Lit from above.
      slope = (zy * dx - zx * dy) / (size * steepness);
    }
    stage('clear', clear);
    stage('count', count * clear);
    stage('slope', slope * clear);

    // Colour it, there and back along the palette.
    const tone =
      1 - Math.abs(2 * fract(((count - 1.3) * u.cycles) / 2 + u.phase) - 1) + 0.25 * u.relief * slope;
    return mixColours(u.inside, rampColours(u.first, u.second, u.third, u.fourth, tone), clear);
  },
});
