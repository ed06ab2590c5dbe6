import { expect, test } from 'vitest';
import { shaderOf } from '../../src/core/pair.ts';
import { wholeOf } from '../../src/core/region.ts';
import { trace } from '../../src/tools/debugger/trace.ts';
import { paintVariable } from '../../src/tools/debugger/variable.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { sceneWith } from '../support/shaders.ts';

const session = useSession();

const SHADER = `precision highp float;
float twice(float a) { return a * 2.0; }
void main() {
  vec2 p = floor(gl_FragCoord.xy);
  float sum = 0.0;
  for (int i = 0; i < 100; i++) {
    if (float(i) >= p.x) break;
    sum += twice(float(i));
  }
  bool isOdd = mod(p.y, 2.0) == 1.0;
  gl_FragColor = vec4(sum, isOdd, 0.0, 1.0);
}`;

test("a trace has one pixel's assignments in order, with their calls and iterations", async () => {
  const steps = await trace(session, await sceneWith(session, SHADER), 2, 5);
  expect(steps.map(({ line, name, values }) => `${line} ${name} ${values}`)).toEqual([
    '4 p 2,5',
    '5 sum 0',
    '6 i 0',
    ...['2 a 0', '2 return 0', '8 sum 0', '6 i 1'],
    ...['2 a 1', '2 return 2', '8 sum 2', '6 i 2'],
    '10 isOdd true',
    '11 gl_FragColor 2,1,0,1',
  ]);
  expect(steps[0]).toMatchObject({ type: 'vec2', labels: ['.x', '.y'], path: [] });
  expect(steps[8]).toMatchObject({
    occurrence: 1,
    occurrences: 2,
    path: [
      { kind: 'loop', line: 6, iteration: 1 },
      { kind: 'call', line: 8, name: 'twice' },
    ],
  });
  expect(structuredClone(steps)).toEqual(steps);
});

test('a long loop keeps its start and its end, and the lines after it', async () => {
  const text = SHADER.replace('100', '50000').replace('>= p.x', '< 0.0');
  const steps = await trace(session, await sceneWith(session, text), 0, 0);
  expect(steps.length).toBeLessThan(2000);
  expect(steps.findLast(({ line }) => line === 8)).toMatchObject({
    occurrence: 49_999,
    path: [{ iteration: 49_999 }],
  });
  expect(steps.at(-1).line).toBe(11);
});

test('a large array is traced an element at a time', async () => {
  const text = 'void mainImage(out vec4 o, vec2 p) { vec2 a[100]; a[int(p.x)] = p; o = a[7].xyxy; }';
  const steps = await trace(session, await sceneWith(session, text), 7, 1);
  expect(steps.find(({ name }) => name === 'a')).toMatchObject({ index: 7, values: [7.5, 1.5] });
});

test("a sketch's trace goes into its includes, and ends in the picture's own colour", async () => {
  const scene = await sceneOf(session, 'fbm', { size: '16x16' });
  const steps = await trace(session, scene, 5, 9);
  expect(steps.some(({ file }) => file.endsWith('hash.glsl'))).toBe(true);
  const picture = await painterOf(session, 'simd', scene).paint(wholeOf(scene.state));
  expect(steps.at(-1).values).toEqual([...picture.subarray((9 * 16 + 5) * 4, (9 * 16 + 6) * 4)]);
});

test('any variable can be the picture, at any iteration', async () => {
  const scene = await sceneWith(session, SHADER, { size: '4x1' });
  const pick = { file: shaderOf(scene.pair).source.files[0], line: 8, name: 'sum' };
  const channel = ({ values }, index) => [...values].filter((_, at) => at % 4 === index);

  const last = await paintVariable(session, scene, pick);
  expect(last.range).toEqual([0, 6]);
  expect(channel(last, 0)).toEqual([0, 0, Math.fround(1 / 3), 1]);
  expect(channel(last, 3)).toEqual([0, 1, 1, 1]);

  const second = await paintVariable(session, scene, { ...pick, occurrence: 1 });
  expect(second.range).toEqual([2, 2]);
  expect(channel(second, 3)).toEqual([0, 0, 1, 1]);

  expect((await paintVariable(session, scene, { ...pick, line: 4, name: 'p', component: 0 })).range).toEqual([
    0, 3,
  ]);
});

test("fits a variable's scale to its own channels, and not to a few outliers", async () => {
  const scene = await sceneWith(
    session,
    `void main() {
      vec2 pair = vec2(5.0, 6.0 + floor(gl_FragCoord.x));
      float spike = gl_FragCoord.x < 1.0 ? 1e9 : floor(gl_FragCoord.x);
      gl_FragColor = vec4(pair, spike, 1.0);
    }`,
    { size: '100x1' },
  );
  const { file } = (await trace(session, scene, 0, 0))[0];
  const pair = await paintVariable(session, scene, { file, line: 2, name: 'pair' });
  expect(pair.range).toEqual([5, 105]);
  expect([...pair.values.slice(-4)]).toEqual([0, 1, 0, 1]);

  const spike = await paintVariable(session, scene, { file, line: 3, name: 'spike' });
  expect([spike.range, spike.scale]).toEqual([
    [1, 1e9],
    [3, 98],
  ]);
  const given = await paintVariable(session, scene, { file, line: 3, name: 'spike', scale: [0, 8] });
  expect(given.values[2 * 4]).toBe(0.25);
});
