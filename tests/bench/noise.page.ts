import * as lib from 'diptych';
import FastNoiseLite from 'fastnoise-lite';
import { createNoise2D, createNoise3D } from 'simplex-noise';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { race } from './race.ts';

// A run lasts hundreds of the clock's ticks, and the warm-up is long enough for the optimising compiler.
const SIDE = 256;
const SAMPLES = SIDE * SIDE;

/** The noise, and how the loop calls it. */
const ours = (noise, point: string) => [noise, `noise(${point}, seed)`];

function fastNoiseLite(type: string, point: string) {
  const noise = new FastNoiseLite(1);
  noise.SetNoiseType(type);
  noise.SetFrequency(1);
  return [noise, `noise.GetNoise(${point})`];
}

function kindsOfNoise() {
  const against = (noise, type: string, point: string) => ({
    ours: ours(noise, point),
    FastNoiseLite: fastNoiseLite(type, point),
  });
  return {
    'value 2D': against(lib.valueNoise, 'Value', 'x, y'),
    'value 3D': against(lib.valueNoise3d, 'Value', 'x, y, z'),
    'gradient 2D': against(lib.gradientNoise, 'Perlin', 'x, y'),
    'gradient 3D': against(lib.gradientNoise3d, 'Perlin', 'x, y, z'),
    'improved Perlin 3D': {
      ...against(lib.perlinNoise, 'Perlin', 'x, y, z'),
      ours: [lib.perlinNoise, 'noise(x, y, z)'],
    },
    'simplex 2D': {
      ...against(lib.simplexNoise, 'OpenSimplex2', 'x, y'),
      'simplex-noise': [createNoise2D(seededDraw(1)), 'noise(x, y)'],
    },
    'simplex 3D': {
      ...against(lib.simplexNoise3d, 'OpenSimplex2', 'x, y, z'),
      'simplex-noise': [createNoise3D(seededDraw(1)), 'noise(x, y, z)'],
    },
    'cellular 2D': against(lib.cellularNoise, 'Cellular', 'x, y'),
    'cellular 3D': against(lib.cellularNoise3d, 'Cellular', 'x, y, z'),
  };
}

/** The same loop for all, but compiled from a text of its own, so that no call in it ever sees two functions. */
function loopOf(name: string, noise, call: string) {
  const text = `// ${name}
    return (points, seed) => {
      let sum = 0;
      for (let i = 0; i < points.length; i += 3) {
        const x = points[i], y = points[i + 1], z = points[i + 2];
        sum += ${call};
      }
      if (!Number.isFinite(sum)) throw new Error('${name} gave ' + sum);
    };`;
  return new Function('noise', text)(noise);
}

export default async function run() {
  const draw = seededDraw(2);
  const pointsOf = (point) => Float64Array.from(Array.from({ length: SAMPLES }, (_, i) => point(i)).flat());
  const layouts = {
    'along the rows of a picture': pointsOf((i) => [(i % SIDE) / 27.3, Math.floor(i / SIDE) / 27.3, 0.7]),
    'at scattered points': pointsOf(() => [0, 0, 0].map(() => 2000 * draw() - 1000)),
  };

  const results = {};
  for (const [layout, points] of Object.entries(layouts)) {
    results[layout] = {};
    for (const [kind, contenders] of Object.entries(kindsOfNoise())) {
      const loops = Object.entries(contenders).map(([name, [noise, call]]) => {
        const loop = loopOf(`${name}, ${kind}, ${layout}`, noise, call);
        return [name, () => loop(points, 1)];
      });
      const times = Object.entries(await race(Object.fromEntries(loops), 21, 30));
      results[layout][kind] = Object.fromEntries(times.map(([name, ms]) => [name, (ms * 1e6) / SAMPLES]));
    }
  }
  return results;
}
