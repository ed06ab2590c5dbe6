// The editor's plain form, in a sketchbook on disk.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { locate } from '../../src/hosts/node/load/locate.ts';
import { folderWith } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();

const bookWith = (code: string, name = 'mist.js', others = {}) =>
  join(
    folderWith({
      [`sketches/${name}`]: code,
      'shaders/mist.frag': 'void main() { gl_FragColor = vec4(1); }',
      'shaders/mist.step.frag': 'void main() { gl_FragColor = vec4(1); }',
      ...others,
    }),
    'sketches',
    name,
  );

async function greyOf(target: string) {
  const scene = await sceneOf(session, target, { size: '2x2' });
  const [grey] = await painterOf(session, 'cpu', scene).paint({ x: 0, y: 0, width: 1, height: 1 });
  return grey;
}

test.each([
  ['mist.js', 'function pixel(x, y, u) { return mix(0, 1, 0.25); } // export default'],
  ['mist.ts', '\ufefftype N = number;\r\nconst pixel = (x: N): N => fract(1.25)\r\n'],
  ['mist.mjs', "import { mix } from 'diptych';\nexport default ((x) => mix(0, x, fract(0.5)))"],
  ['mist.js', "import { half } from '../half.js';\nexport function pixel(x) { return fract(half * x); }"],
  ['mist.js', "export default defineSketch({ title: 'A', pixel: () => fract(1.25) });"],
  [
    'mist.js',
    "const params = { k: { type: 'number', default: 0.25, min: 0, max: 1 } }, pixel = (x, y, u) => u.k;",
  ],
  ['mist.js', "const pixel = () => 0.25, all = { title: 'A', pixel };\nexport { all as default };"],
  ['mist.js', "function pixel() { return 0.25; }\nmodule.exports = { title: 'A', pixel };"],
  ['mist.ts', "namespace N { export const k = 0.25; }\nexport default { title: 'A', pixel: () => N.k };"],
])('loads %s: %j', async (name, code) => {
  expect(await greyOf(bookWith(code, name, { 'half.js': 'export const half = 0.5;' }))).toBe(0.25);
});

test("has its file's name, unless it has a title", async () => {
  const titleOf = async (code) =>
    (await session.load(bookWith(`${code}\nconst pixel = () => 0;`))).info.title;
  expect([await titleOf(''), await titleOf("const title = 'Sea mist';")]).toEqual(['mist', 'Sea mist']);
});

test.each([
  ['mist.js', 'const a = 1;\n\nfunction pixel( {', /mist.js:3: /],
  [
    'mist.ts',
    'interface A {\n  a: 1;\n}\nconst a = mix(1n, 2, 3);\nconst pixel = () => a;',
    /mist.ts:4: Cannot mix/,
  ],
  [
    'mist.js',
    'const a = 1;\nexport default\n(x) =>\n  fract(x) + nothing;',
    /mist.js:4: .*nothing is not defined/,
  ],
  ['mist.js', 'function paint() {}', /mist.js: There is no function pixel/],
])('names the line of a fault in %s: %j', async (name, code, message) => {
  const target = bookWith(code, name);
  const twins = await session.load(target).catch(() => undefined);
  const error = await greyOf(target).catch((thrown) => locate(thrown, twins?.origin));
  expect(error.message).toMatch(message);
});

describe('grid and step', () => {
  const STEPS = "const params = { steps: { type: 'integer', default: 1, min: 0, max: 9 } };\n";
  const GRID = 'function grid() { return { width: 2, height: 2 }; }\n';
  const STEP = 'function step(u, next) { next.data.fill(0.25); }\n';

  test.each([
    'let grid = 4, step = 1 / grid; const pixel = () => step;',
    'const grid = 4, step = 2; const pixel = () => 0.25;',
    'const step = (edge, x) => Number(x > edge), pixel = (x) => step(0, x) / 4;',
    'const grid = (x) => step(0, x), pixel = (x) => grid(x) / 4;',
    "import { step } from 'diptych'; const pixel = (x) => step(0, x) / 4;",
    `${STEPS}const grid = (x) => x / 2, step = (x, n) => x * n, pixel = (x, y, u) => step(grid(x), u.steps);`,
    `${GRID}function step() {} const pixel = () => 0.25;`,
  ])("are the script's own in %j", async (code) => {
    const target = bookWith(code);
    expect(['buffers' in (await session.load(target)).info, await greyOf(target)]).toEqual([false, 0.25]);
  });

  test.each([
    `${STEPS}${GRID}${STEP}const pixel = (x, y, u) => cellAt(u.grid, 0, 0);`,
    `${STEPS}${GRID}${STEP}const pixel = () => 0.25;`,
    `${STEPS}${GRID}${STEP}const all = [step], pixel = (x, y, { grid: cells }) => cells.data[grid().width];`,
  ])("are a simulation's in %j", async (code) => {
    const target = bookWith(code);
    expect(['buffers' in (await session.load(target)).info, await greyOf(target)]).toEqual([true, 0.25]);
  });

  test('of a simulation ask for the parameter that it lacks', async () => {
    const target = bookWith(`${GRID}${STEP}const pixel = (x, y, u) => cellAt(u.grid, 0, 0);`);
    await expect(session.load(target)).rejects.toThrow(/needs an integer parameter "steps"/);
  });
});
