import {
  boxDistance,
  circleDistance,
  clamp,
  defineSketch,
  directionAt,
  mix,
  segmentDistance,
  smoothMin,
  smoothstep,
  stage,
  terrace,
  turnedX,
  turnedY,
} from 'diptych';

// The distance at which the colours outside, and inside, have run their course.
const OUTER = 0.75;
const INNER = 0.3;

// The nearer of two shapes is their union. Negating a distance turns its shape inside out.
function combine(how: string, a: number, b: number, melt: number): number {
  if (how === 'intersect') return -smoothMin(-a, -b, melt);
  if (how === 'subtract') return -smoothMin(-a, b, melt);
  return smoothMin(a, b, melt);
}

export default defineSketch({
  title: 'Shapes from distances',
  summary: 'A circle, a box and a stroke, each only a distance, melt into one another.',
  lesson: {
    idea: 'A shader cannot draw a circle; it can only ask how far this pixel is from one. The answer is negative inside, zero on the outline and positive outside, and each band here is one step of it. Such distances combine by arithmetic: min joins two shapes, max keeps their overlap, and subtracting a number fattens one.',
    tryThis:
      'Set melt to 0 for a plain min, and see the creases in the bands. Then raise grow, and watch the outline pass through each band in turn.',
  },
  order: 30,
  tags: ['basics', 'distance'],
  params: {
    combine: {
      type: 'choice',
      options: ['union', 'intersect', 'subtract'],
      default: 'union',
      about: 'What the circle and the stroke do to the box.',
    },
    melt: {
      type: 'number',
      default: 0.12,
      min: 0,
      max: 0.8,
      about: 'Shapes nearer than this flow together.',
    },
    grow: {
      type: 'number',
      default: 0,
      min: -0.15,
      max: 0.4,
      about: 'Taken from the distance, which moves the outline outwards.',
    },
    bands: {
      type: 'number',
      default: 14,
      min: 2,
      max: 50,
      about: 'Bands from the middle of the picture to its edge.',
    },
    speed: { type: 'number', default: 1, min: 0, max: 4 },
    core: { type: 'colour', default: '#ff4d3d' },
    skin: { type: 'colour', default: '#ffe29a' },
    shore: { type: 'colour', default: '#2ec4b6' },
    deep: { type: 'colour', default: '#131444' },
  },
  presets: {
    creases: { melt: 0, bands: 24, core: '#d9480f', skin: '#fff4e0', shore: '#5b8def', deep: '#0a1433' },
    bitten: {
      combine: 'subtract',
      melt: 0.08,
      grow: 0.03,
      core: '#ffb703',
      skin: '#fffbe8',
      shore: '#e5397a',
      deep: '#240b36',
    },
    overlap: {
      combine: 'intersect',
      melt: 0,
      grow: 0.1,
      bands: 20,
      core: '#0b132b',
      skin: '#1c4e80',
      shore: '#fff6e0',
      deep: '#e4572e',
    },
    island: { melt: 0.7, bands: 30, core: '#1d6b3a', skin: '#f2e2a8', shore: '#7fe0e0', deep: '#073b73' },
  },
  stages: {
    circle: { range: [-0.4, 1], about: 'The distance to the centre, less the radius.' },
    box: { range: [-0.4, 1], about: 'abs folds the plane so that one corner serves for all four.' },
    stroke: { range: [-0.4, 1], about: 'The distance to the nearest point of a segment, less a thickness.' },
    field: { range: [-0.4, 1], about: 'The three distances, combined into one.' },
    inside: {
      range: [0, 1],
      about: 'The shape is where that is negative. A ramp one pixel wide smooths its edge.',
    },
  },

  // Whatever is the same for every pixel is worked out once.
  prepare(u) {
    const turns = (u.time * u.speed) / 30;
    return {
      tilt: directionAt(turns),
      orbit: directionAt(0.125 - 2 * turns).map((value) => 0.6 * value),
      pivot: directionAt(0.5 + turns).map((value) => 0.76 * value),
      arm: directionAt(-0.125 + turns).map((value) => 1.075 * value),
    };
  },

  pixel(x, y, u) {
    const pixel = 2 / Math.min(u.width, u.height);
    const px = (x - u.width / 2) * pixel;
    const py = (y - u.height / 2) * pixel;

    // To move or turn a shape, move or turn the point the other way.
    const circle = circleDistance(px - u.orbit[0], py - u.orbit[1], 0.36);
    stage('circle', circle);
    const box = boxDistance(turnedX(px, py, u.tilt), turnedY(px, py, u.tilt), 0.42, 0.42, 0.04);
    stage('box', box);
    const stroke = segmentDistance(px - u.pivot[0], py - u.pivot[1], u.arm[0], u.arm[1]) - 0.09;
    stage('stroke', stroke);

    // Combine them.
    const field = combine(u.combine, box, smoothMin(circle, stroke, u.melt), u.melt) - u.grow;
    stage('field', field);
    const inside = clamp(0.5 - field / pixel, 0, 1);
    stage('inside', inside);

    // Colour it in bands, each shaded towards its inner edge if it is wide enough to show that.
    const whole = terrace(field * u.bands, pixel * u.bands);
    const band = whole / u.bands;
    const shade = 0.16 * (1 - smoothstep(0.3, 0.6, pixel * u.bands));
    const light = 1 - shade * (whole + 1 - field * u.bands);
    const inwards = clamp(-(band + 1 / u.bands) / INNER, 0, 1);
    const outwards = clamp(band / OUTER, 0, 1);
    const fall = outwards * (2 - outwards);
    return [
      mix(mix(u.shore[0], u.deep[0], fall) * light, mix(u.skin[0], u.core[0], inwards), inside),
      mix(mix(u.shore[1], u.deep[1], fall) * light, mix(u.skin[1], u.core[1], inwards), inside),
      mix(mix(u.shore[2], u.deep[2], fall) * light, mix(u.skin[2], u.core[2], inwards), inside),
    ];
  },
});
