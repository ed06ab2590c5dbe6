import {
  clamp,
  contour,
  defineSketch,
  mix,
  mixColours,
  quintic,
  rampColours,
  smoothstep,
  stage,
} from 'diptych';

// The graph's unit, as a share of the picture's shorter side.
const UNIT = 0.8;
const MAX_LAYERS = 12;

// The shaping functions. Each rises from 0 to 1 as `x` goes from -`reach` to `reach`.
function shape(curve: string, reach: number, x: number): number {
  const t = clamp(0.5 + x / (2 * reach), 0, 1);
  if (curve === 'linear') return t;
  if (curve === 'smootherstep') return quintic(t);
  if (curve === 'squared') return t * t;
  return smoothstep(-reach, reach, x);
}

// How much of a pixel lies below a graph that is `rise` high. All are in pixels.
function below(curve: string, reach: number, rise: number, x: number, y: number): number {
  if (y < -0.5) return 1;
  if (y > rise + 0.5) return 0;
  const left = rise * shape(curve, reach, x - 0.5);
  const right = rise * shape(curve, reach, x + 0.5);
  return clamp((right - y + 0.5) / (right - left + 1), 0, 1);
}

export default defineSketch({
  title: 'Shaping functions',
  summary: 'Graphs of one function, from a gentle smoothstep in front to a hard step at the back.',
  lesson: {
    idea: 'step jumps from 0 to 1 at an edge. smoothstep takes two edges and eases between them, along 3t² - 2t³. Bring its edges together and it becomes a step; leave them a pixel apart and it is a step without jaggies. Nearly every outline, fade and blend in this gallery is one of the two.',
    tryThis:
      'Choose the graph preset, and compare linear with smoothstep in the value stage. The eye finds bright and dark bands where the straight ramp has corners.',
  },
  order: 20,
  tags: ['basics'],
  params: {
    curve: {
      type: 'choice',
      options: ['smoothstep', 'step', 'linear', 'smootherstep', 'squared'],
      default: 'smoothstep',
    },
    span: {
      type: 'number',
      default: 1,
      min: 0,
      max: 1.2,
      about: 'How far apart the two edges of the front graph are.',
    },
    layers: {
      type: 'integer',
      default: 9,
      min: 1,
      max: MAX_LAYERS,
      about: 'Each graph further back has its edges closer together.',
    },
    sway: { type: 'number', default: 0.08, min: 0, max: 0.3, about: 'How far the edges wander with time.' },
    grid: { type: 'number', default: 0.1, min: 0, max: 1, about: 'The strength of the graph paper.' },
    ink: { type: 'colour', default: '#fff6e3' },
    front: { type: 'colour', default: '#1b1448' },
    near: { type: 'colour', default: '#a3216f' },
    far: { type: 'colour', default: '#ff6b3d' },
    sky: { type: 'colour', default: '#ffd873' },
  },
  presets: {
    graph: { layers: 1, sway: 0, grid: 0.3, front: '#1f7ae0', sky: '#101a33' },
    step: { curve: 'step', layers: 1, sway: 0, grid: 0.3, front: '#e0521f', sky: '#26122b' },
    ramps: {
      curve: 'linear',
      layers: 6,
      grid: 0,
      ink: '#10222b',
      front: '#12403f',
      near: '#1f9e89',
      far: '#b5de6b',
      sky: '#fbf6d9',
    },
    surf: {
      curve: 'smootherstep',
      layers: 12,
      sway: 0.25,
      grid: 0,
      front: '#04153b',
      near: '#0b5cad',
      far: '#3fc5d8',
      sky: '#e3fbf7',
    },
  },
  stages: {
    input: { range: [0, 1], about: 'x, growing evenly from left to right.' },
    value: {
      range: [0, 1],
      about: 'The front function of x, as a grey. It is 0 before the first edge and 1 after the second.',
    },
    below: { range: [0, 1], about: 'To plot it, ask of each pixel whether y is less than the value.' },
    line: { range: [0, 1], about: 'What is below one graph, but not below a copy moved aside, is a line.' },
    depth: { range: [0, 1], about: 'The nearest graph that a pixel is below picks its colour.' },
  },

  // Where each graph's middle and foot are, and how far its edges are from the middle: in pixels, front first.
  prepare(u) {
    const unit = UNIT * Math.min(u.width, u.height);
    const gap = Math.min(0.075, 0.55 / u.layers);
    const rise = unit * (1 - gap * (u.layers - 1));
    const graphs = new Float32Array(3 * MAX_LAYERS);
    for (let i = 0; i < u.layers; i++) {
      const back = i / Math.max(u.layers - 1, 1);
      const middle = (u.sway * Math.sin(0.7 * u.time - 2 * back) - 0.22 * back) * unit;
      const reach = u.curve === 'step' ? 0 : (u.span * unit * (1 - back)) / 2;
      // A step is drawn as a rise that is one pixel wide.
      graphs.set([middle, unit * (gap * i - 0.5), Math.max(reach, 0.5)], 3 * i);
    }
    return { unit, rise, graphs, pen: Math.max(unit / 220, 0.6) };
  },

  pixel(x, y, u) {
    const px = x - u.width / 2;
    const py = y - u.height / 2;
    stage('input', 0.5 + px / u.unit);
    stage('value', shape(u.curve, u.graphs[2], px - u.graphs[0]));

    // Plot the graphs from back to front, each over the last.
    let depth = 1;
    let line = 0;
    for (let i = u.layers - 1; i >= 0; i--) {
      const qx = px - u.graphs[3 * i];
      const qy = py - u.graphs[3 * i + 1];
      const reach = u.graphs[3 * i + 2];
      const under = below(u.curve, reach, u.rise, qx, qy);
      const underPen = below(u.curve, reach, u.rise, qx + u.pen, qy - u.pen);
      stage('below', under);
      depth = mix(depth, i / u.layers, underPen);
      line = Math.max(line, underPen) * (1 - under);
    }
    stage('line', line);
    stage('depth', depth);

    // Colour it, on graph paper with ten squares to the unit.
    const square = u.unit / 10;
    const ruled = Math.max(contour(px / square, 0.03, 1 / square), contour(py / square, 0.03, 1 / square));
    const ink = Math.max(line, u.grid * ruled);
    return mixColours(rampColours(u.front, u.near, u.far, u.sky, depth), u.ink, ink);
  },
});
