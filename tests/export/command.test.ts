import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { applyChoices } from '../../src/core/state/choices.ts';
import { readRecipe } from '../../src/tools/drafts/recipe.ts';
import { inProcess } from '../support/cli.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { useSession } from '../support/session.ts';
import { make } from './jobs.ts';

const session = useSession();
const cwd = folderWith({
  ...sketchFiles(
    'hill',
    `stages: { height: { range: [0, 1024], about: '' }, across: { range: [0, 64], about: '' } },
    pixel(x, y) { lib.stage('height', y - 0.5); lib.stage('across', x - 0.5); return 1; }`,
    'void main() { fragColor = vec4(1); }',
  ),
  ...sketchFiles('green', 'pixel: () => [0, 1, 0]', 'void main() { fragColor = vec4(0, 1, 0, 1); }'),
});
const run = (words: string) => inProcess(['export', ...words.split(' ')], { cwd });
const read = (path: string) => readFileSync(join(cwd, path));
const sketch = (id: string) => join(cwd, `sketches/${id}.ts`);

test('a png is the rendered picture, and its recipe gives the state back', async () => {
  const flags = '--size 40x30 --seed 9 --time 1.5 --preset lava --set gain=0.3 --stage sum';
  expect(await run(`fbm --to png --out pictures ${flags}`)).toMatchObject({ status: 0, stderr: '' });
  await inProcess(`render fbm --out rendered.png ${flags}`.split(' '), { cwd });
  expect(decode(read('pictures/fbm.png')).data).toEqual(decode(read('rendered.png')).data);

  const { id, choices } = readRecipe(read('pictures/fbm.png'));
  const state = applyChoices((await session.load(id)).info, choices);
  expect(state).toMatchObject({ width: 40, height: 30, seed: 9, time: 1.5, stage: 'sum' });
  expect(state.values).toMatchObject({ style: 'ridged', gain: 0.3 });
});

describe('a height map', () => {
  const levels = async (id, choices) => [
    ...decode((await make(session, 'heightmap', sketch(id), { size: '2x2', ...choices })).bytes).data,
  ];

  test('takes the height stage, or the chosen one, or the luminance', async () => {
    expect(await levels('hill')).toEqual([64, 64, 0, 0]);
    expect(await levels('hill', { stage: 'across' })).toEqual([0, 1024, 0, 1024]);
    expect(await levels('green')).toEqual(Array(4).fill(Math.round(0.7152 * 65535)));
  });

  test('as RAW is 513 a side, little-endian, from the bottom row', async () => {
    expect((await run('hill --to heightmap --out Hill.RAW')).status).toBe(0);
    const raw = read('Hill.RAW');
    expect(raw.length).toBe(513 * 513 * 2);
    expect([0, 1, 512].map((row) => raw.readUInt16LE(2 * 513 * row))).toEqual([0, 64, 32768]);
  });
});

describe('a project', () => {
  test('goes into a zip', async () => {
    await run('green --to p5 --out green.zip');
    expect(Object.keys(unzipSync(read('green.zip'))).sort()).toEqual(
      ['index.html', 'library.js', 'p5-license.txt', 'p5.min.js', 'shader.js', 'sketch.js'].map(
        (name) => `green/${name}`,
      ),
    );
  });

  test("replaces its own files, and never a person's", async () => {
    await run('green --to p5 --out project');
    writeFileSync(join(cwd, 'project/notes.txt'), 'mine');
    expect((await run('green --to p5 --out project --seed 5')).status).toBe(0);
    expect(String(read('project/sketch.js'))).toContain('seed: 5,');

    writeFileSync(join(cwd, 'project/sketch.js'), 'edited');
    const { status, stderr } = await run('hill --to p5 --out project');
    expect([status, stderr]).toEqual([2, expect.stringContaining('your own sketch.js')]);
    expect(['sketch.js', 'notes.txt'].map((name) => String(read(`project/${name}`)))).toEqual([
      'edited',
      'mine',
    ]);
    expect(String(read('project/shader.js'))).toContain('vec4(0, 1, 0, 1)');
  });
});

test.each([
  ['green --to gif --out no/a', /png, heightmap, video, p5, shadertoy, qt/],
  ['green --to png --out no/a.jpg', /\.png, not to \.jpg/],
  ['green --to png --out no/a.png --fps 3', /--fps does not apply to png/],
  ['hill --to p5 --out no/a --stage height', /--stage does not apply to p5/],
  ['green --to video --out no/a.mp4 --duration 2s', /--duration takes a number/],
  ['green --to heightmap --out no/a.raw --size 512', /33, 65, 129, 257, 513, 1025, 2049, 4097, not 512x512/],
  ['green --to shadertoy --out shaders/green.frag', /This run reads shaders.green.frag/],
])('refuses %s', async (words, message) => {
  const { status, stderr } = await run(words);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(join(cwd, 'no'))).toBe(false);
  expect(readdirSync(join(cwd, 'shaders'))).toEqual(['green.frag', 'hill.frag']);
});
