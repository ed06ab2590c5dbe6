// Tiles are cut by time, so the pixels that are painted together differ from run to run. No pixel may show it.
import { expect, test } from 'vitest';
import { analyse, compile } from '../../src/glsl/compiler/compile.ts';
import { Instance } from '../../src/glsl/compiler/instance.ts';
import { lower } from '../../src/glsl/compiler/lower/lower.ts';
import { findCells } from '../../src/glsl/compiler/optimise/cells.ts';
import { findDivergence } from '../../src/glsl/compiler/optimise/divergence.ts';
import { schedule } from '../../src/glsl/compiler/optimise/schedule.ts';
import { generate } from './generate.ts';
import { HEADER } from './run.ts';

const shader = (body: string) => `${HEADER}
  float hash(vec2 cell) { return fract(sin(dot(cell, vec2(127.1, 311.7))) * 43758.5453); }
  float noise(vec2 p) {
    vec2 i = floor(p), f = p - i, e = vec2(0, 1);
    return mix(mix(hash(i), hash(i + e.yx), f.x), mix(hash(i + e), hash(i + 1.0), f.x), f.y);
  }
  void main() { vec2 p = mat2(0.8, 0.6, -0.6, 0.8) * gl_FragCoord.xy; ${body} }`;

const [WIDTH, HEIGHT] = [46, 6];
const centres = (from: number, count: number) => Array.from({ length: count }, (_, i) => from + i + 0.5);
const pixels = centres(0, HEIGHT).flatMap((y) => centres(0, WIDTH).map((x) => [x, y]));

test.each([
  [
    'cells of every size',
    shader('colour = vec4(noise(p / 90.0), noise(p / 9.0), noise(p), noise(p / 30.0 + 1e6));'),
  ],
  ['a cell that depends on another', shader('colour = vec4(noise(p / 40.0 + hash(floor(p / 25.0))));')],
  [
    'far angles in a cell, where the first quad has left',
    shader('colour = vec4(0); if (int(gl_FragCoord.x) % 8 > 2) colour = vec4(noise(p / 50.0 + 300.0));'),
  ],
  [
    'a far angle that all lanes share, where the first quad has left',
    shader(
      'colour = vec4(0); for (int i = 0; i < int(gl_FragCoord.x) % 8; i++) colour += hash(vec2(i, 900));',
    ),
  ],
  [
    'a loop that each pixel leaves in its own time',
    shader(
      'float t = 0.0; while (t < 9.0) { t += 0.1 + noise(p / 20.0 + t); if (t > p.x) break; } colour = vec4(t);',
    ),
  ],
  ...[1, 2, 3, 4].map((seed) => [`generated program ${seed}`, generate(seed)]),
])('%s: a pixel is the same alone, in a grid and in a list', (_, text) => {
  const instance = new Instance(compile(text));
  const alone = pixels.flatMap(([x, y]) => [
    ...instance.paintPoints([x, x, x, x], [y, y, y, y]).subarray(0, 4),
  ]);
  expect([...instance.paintGrid(centres(0, WIDTH), centres(0, HEIGHT))]).toEqual(alone);
  const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]));
  expect([...instance.paintPoints(xs, ys)]).toEqual(alone);
});

test.each([
  [4, 'colour = vec4(fwidth(noise(p / 9.0)));'],
  [
    1,
    'float t = 0.0; colour = vec4(0); if (hash(p) > 0.5) { while (t < p.x) t += hash(p + t) + 0.1; colour = vec4(dFdx(t)); }',
  ],
  [1, 'float a[40]; for (int i = 0; i < 40; i++) a[i] = p.x * float(i); colour = vec4(a[int(p.y)]);'],
])('with %d painted together, a quad is the same alone: %s', (quads, body) => {
  const instance = new Instance(compile(shader(body)));
  const row = [...instance.paintGrid(centres(0, WIDTH), centres(0, 2))].slice(0, WIDTH * 4);
  const alone = centres(0, WIDTH / 2).flatMap((_, quad) => [
    ...instance.paintGrid(centres(quad * 2, 2), centres(0, 2)).subarray(0, 8),
  ]);
  expect(row).toEqual(alone);
  expect(instance.compiled.quads).toBe(quads);
});

test('a loop that would never end just outside the picture is not run there', () => {
  const instance = new Instance(
    compile(shader('float t = 0.0; while (t < 1.0) t += 2.0 - gl_FragCoord.x; colour = vec4(t);')),
  );
  expect([...instance.paintGrid(centres(0, 2), centres(0, 2)).subarray(3, 5)]).toEqual([1.5, 1]);
});

test('the four hashes of a cell are shared, and what is not worth asking about is not', () => {
  const sharedOutputs = (body: string) => {
    const { flow } = lower(analyse(shader(body)));
    const scheduled = schedule(flow);
    const runs = findCells(flow, scheduled, findDivergence(flow))(scheduled.at(flow.pixel, 0));
    return runs.flatMap(({ shared }) => shared?.outputs.length ?? []);
  };
  expect(sharedOutputs('colour = vec4(noise(p));')).toEqual([4]);
  expect(sharedOutputs('colour = vec4(floor(p) * 0.1, hash(p), 1);')).toEqual([]);
});
