import FastNoiseLite from 'fastnoise-lite';
import { createNoise2D, createNoise3D } from 'simplex-noise';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { urlOf } from '../../src/javascript/data-url.ts';
import { Inliner } from '../../src/javascript/inline/inliner.ts';
import { readScript } from '../../src/javascript/script.ts';
import { functionsIn } from '../../src/javascript/tree.ts';
import { race } from './race.ts';

// A run lasts hundreds of the clock's ticks, and the warm-up is long enough for the optimising compiler.
const SIDE = 256;
const SAMPLES = SIDE * SIDE;

/** The noise, and how the loop calls it. */
function fastNoiseLite(type: string, point: string) {
  const noise = new FastNoiseLite(1);
  noise.SetNoiseType(type);
  noise.SetFrequency(1);
  return [noise, `noise.GetNoise(${point})`];
}

function kindsOfNoise() {
  const against = (name: string, type: string, point: string) => ({
    ours: [undefined, `${name}(${point}, seed)`],
    FastNoiseLite: fastNoiseLite(type, point),
  });
  return {
    'value 2D': against('valueNoise', 'Value', 'x, y'),
    'value 3D': against('valueNoise3d', 'Value', 'x, y, z'),
    'gradient 2D': against('gradientNoise', 'Perlin', 'x, y'),
    'gradient 3D': against('gradientNoise3d', 'Perlin', 'x, y, z'),
    'improved Perlin 3D': {
      ...against('perlinNoise', 'Perlin', 'x, y, z'),
      ours: [undefined, 'perlinNoise(x, y, z)'],
    },
    'simplex 2D': {
      ...against('simplexNoise', 'OpenSimplex2', 'x, y'),
      'simplex-noise': [createNoise2D(seededDraw(1)), 'noise(x, y)'],
    },
    'simplex 3D': {
      ...against('simplexNoise3d', 'OpenSimplex2', 'x, y, z'),
      'simplex-noise': [createNoise3D(seededDraw(1)), 'noise(x, y, z)'],
    },
    'cellular 2D': against('cellularNoise', 'Cellular', 'x, y'),
    'cellular 3D': against('cellularNoise3d', 'Cellular', 'x, y, z'),
  };
}

/**
 * The same loop for all, inlined as a sketch's is. Each is a module of its own, so that no call in it
 * ever sees two functions.
 */
async function loopOf(name: string, noise, call: string, library: string) {
  const text = `// ${name}
    ${library}
    const noise = globalThis.peer;
    function addUp(points, seed) {
      let sum = 0;
      for (let i = 0; i < points.length; i += 3) {
        const x = points[i], y = points[i + 1], z = points[i + 2];
        sum += ${call};
      }
      if (!Number.isFinite(sum)) throw new Error('${name} gave ' + sum);
    }`;
  const script = readScript(text, 'loop.js');
  const inliner = new Inliner(script);
  const { node } = functionsIn(script.program).at(-1);
  const { variables, body } = inliner.inline(node, ['points', 'seed'], () => '');
  const loop = `export default (points, seed) => {${variables}${body}};`;
  globalThis.peer = noise;
  return (await import(urlOf([text, ...inliner.copies, loop].join('\n')))).default;
}

export default async function run(library: string) {
  const draw = seededDraw(2);
  const pointsOf = (point) => Float64Array.from(Array.from({ length: SAMPLES }, (_, i) => point(i)).flat());
  const layouts = {
    'along the rows of a picture': pointsOf((i) => [(i % SIDE) / 27.3, Math.floor(i / SIDE) / 27.3, 0.7]),
    'at scattered points': pointsOf(() => [0, 0, 0].map(() => 2000 * draw() - 1000)),
  };

  const results = {};
  for (const [layout, points] of Object.entries(layouts)) {
    // A row at a time, as a sketch is painted.
    const rows = Array.from({ length: SIDE }, (_, row) =>
      points.subarray(3 * SIDE * row, 3 * SIDE * (row + 1)),
    );
    results[layout] = {};
    for (const [kind, contenders] of Object.entries(kindsOfNoise())) {
      const loops = {};
      for (const [name, [noise, call]] of Object.entries(contenders)) {
        const loop = await loopOf(`${name}, ${kind}, ${layout}`, noise, call, library);
        loops[name] = () => rows.map((row) => loop(row, 1));
      }
      const times = Object.entries(await race(loops, 21, 30));
      results[layout][kind] = Object.fromEntries(times.map(([name, ms]) => [name, (ms * 1e6) / SAMPLES]));
    }
  }
  return results;
}
