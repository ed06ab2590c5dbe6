// A draft's file and a PNG with a recipe as targets, and a draft as a sketchbook's files.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { toBytes, wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { findSketches } from '../../src/hosts/node/files/sketchbook.ts';
import { formatFile, parseFile } from '../../src/tools/drafts/file.ts';
import { readRecipe, recipeChunk } from '../../src/tools/drafts/recipe.ts';
import { BUFFER_IDS, readToy } from '../../src/tools/drafts/shadertoy.ts';
import { sketchbookFiles } from '../../src/tools/drafts/sketchbook-files.ts';
import { STARTERS } from '../../src/tools/drafts/starters.ts';
import { fixture, STORED } from '../release/fixtures.ts';
import { diptych, inProcess } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/files.ts';
import { largestGap } from '../support/picture.ts';
import { useSession } from '../support/session.ts';

const QUERY = 'v=1&size=8x4';
const draftOf = (title: string, code: object, rest = {}) => ({
  draft: { title, code: { cpu: '', shader: '', ...code }, query: QUERY, ...rest },
});
const pictureIn = (...path: string[]) => decode(readFileSync(join(...path)));

function pngWith(recipe) {
  const png = encode({ width: 1, height: 1, data: new Uint8Array(4) });
  const afterHeader = 33;
  return Buffer.concat([png.subarray(0, afterHeader), recipeChunk(recipe), png.subarray(afterHeader)]);
}

test("the first release's drafts paint the same from their file and from their pictures", async () => {
  const names = STORED.drafts.map(({ name }) => name);
  const cwd = folderWith({
    'all (1).json': fixture('drafts.diptych.json'),
    ...Object.fromEntries(names.map((name) => [`${name}.png`, fixture(`drafts/${name}.png`)])),
  });
  const run = (...args: string[]) => inProcess(['render', ...args], { cwd });
  expect(await run('all (1).json', '--out', 'a')).toMatchObject({ status: 0, stderr: '' });
  expect(await run(...names.map((name) => `${name}.png`), '--out', 'b')).toMatchObject({ status: 0 });
  for (const [at, title] of ['wood', 'automaton', 'my-sketch', 'été'].entries()) {
    const { data } = pictureIn(cwd, `${names[at]}.png`);
    for (const painted of [pictureIn(cwd, `a/${title}.png`), pictureIn(cwd, `b/${names[at]}.png`)]) {
      expect(painted.data.length, title).toBe(data.length);
      expect(largestGap(painted.data, data), title).toBeLessThan(2);
    }
  }
});

test('every command takes a draft with its settings, and flags win', async () => {
  const cpu = `${STARTERS.cpu}const presets = { plain: {} };`;
  const query = `${QUERY}&u.blue=0.2&u.gone=1&zoom=2`;
  const cwd = folderWith({
    'a.diptych.json': formatFile([draftOf('A', { cpu, shader: STARTERS.shader }, { query })]),
    'p5.diptych.json': formatFile([draftOf('P', { cpu: STARTERS.p5 })]),
  });
  const run = (...args: string[]) => inProcess(args, { cwd });
  const paint = async (...args: string[]) => {
    expect((await run(...args, '--out', 'out.png')).status).toBe(0);
    const { width, height, data } = pictureIn(cwd, 'out.png');
    return [width, height, data[2]];
  };

  const exported = await run('export', 'a.diptych.json', '--to', 'png', '--size', '6', '--out', 'b.png');
  expect(exported.stderr).toMatch(/^a: ignored-setting: Unknown parameter "gone"[^\n]*\n$/);
  expect(readRecipe(readFileSync(join(cwd, 'b.png'))).code.cpu).toBe(cpu);
  expect(await paint('render', 'b.png', '--backend', 'gpu')).toEqual([6, 6, 51]);
  expect(await paint('render', 'b.png', '--set', 'blue=1')).toEqual([6, 6, 255]);
  expect(await paint('render', 'a.diptych.json', '--preset', 'plain')).toEqual([8, 4, 153]);
  expect(await paint('render', 'p5.diptych.json')).toEqual([8, 4, 255]);
  expect((await run('render', 'b.png', '--out', 'b.png')).stderr).toContain('This run reads b.png');

  expect((await run('verify', 'b.png', '--json')).results).toMatchObject([{ verdict: 'exact', checks: 4 }]);
  expect((await run('lint', 'b.png')).stdout).toContain('b: clean');
  const [timed] = (await run('bench', 'b.png', '--backend', 'cpu', '--threads', '1', '--json')).results;
  expect(timed).toMatchObject({ backend: 'cpu', width: 6, threads: 1 });
  expect((await run('export', 'b.png', '--to', 'p5', '--out', 'p5')).status).toBe(0);
  expect(readFileSync(join(cwd, 'p5/sketch.js'), 'utf8')).toContain('u.blue');
});

test("a whole sketch as the reference is checked at the draft's settings", async () => {
  const reference = (blue: string) => `import { defineSketch } from 'diptych';
    export default defineSketch({ title: 'R', summary: 'R.', pixel: (x, y, u) => [0, 0, ${blue}],
      params: { blue: { type: 'number', default: 0.6, min: 0, max: 1 } } });`;
  const shader = 'uniform float u_blue; void main() { gl_FragColor = vec4(0, 0, u_blue, 1); }';
  const cwd = folderWith({
    'a.diptych.json': formatFile([draftOf('A', { shader }, { query: `${QUERY}&u.blue=0.2` })]),
    'right.js': reference('u.blue'),
    'wrong.js': reference('0.6'),
  });
  const verified = async (file: string) =>
    (await inProcess(`verify a.diptych.json --reference ${file} --sweep 0 --json`.split(' '), { cwd }))
      .results;
  expect(await verified('right.js')).toMatchObject([{ verdict: 'exact', pixels: 32 }]);
  expect(await verified('wrong.js')).toMatchObject([{ verdict: 'mismatch', mismatches: 32 }]);
});

test("a stranger's code never runs in Node, even while a mismatch is explained", async () => {
  const cwd = folderWith();
  const mark = join(cwd, 'ran');
  const write = `globalThis.process?.getBuiltinModule('fs').writeFileSync(${JSON.stringify(mark)}, '')`;
  const cpu = `const leak = () => { ${write}; return typeof process === 'undefined' ? 0 : 1; };
const atTop = leak();
const prepare = () => ({ prepared: leak() });
function pixel(x, y, u) {
  const red = Math.abs(x / u.width - 0.5);
  return [red, atTop + u.prepared + leak(), 0];
}`;
  const shader = `uniform vec2 u_resolution;
void main() {
  float red = abs(gl_FragCoord.x / u_resolution.x - 0.25);
  gl_FragColor = vec4(red, 0, 0, 1);
}`;
  const files = {
    'a.png': pngWith({ id: 'a', choices: { size: '16x16' }, code: { cpu, shader } }),
    'by-id.png': pngWith({ id: 'own.js', choices: {} }),
    'import.diptych.json': formatFile([draftOf('I', { cpu: `import 'node:fs';\n${cpu}` })]),
    'own.js': cpu,
  };
  const run = (...args: string[]) => diptych(args, { cwd: folderWith(files) });

  const [traced, byId, imported] = (
    await run('verify', 'a.png', 'by-id.png', 'import.diptych.json', '--sweep', '0', '--json')
  ).results;
  // The line comes from an instrumented copy, and the cure from running a changed one.
  const finding = traced.findings.find(({ kind }) => kind === 'diverges');
  expect(finding).toMatchObject({ referenceLine: 5, line: 3 });
  expect(finding.cures.map(({ role }) => role)).toContain('reference');
  expect(byId.findings[0].message).toContain('Unknown sketch "own.js"');
  expect(imported.findings[0].message).toContain('not from "node:fs"');
  expect(existsSync(mark)).toBe(false);

  // The same code, named as one's own, does leave its mark.
  await run('list', 'own.js');
  expect(existsSync(mark)).toBe(true);
});

test('a long table travels to the sandbox and back', async () => {
  const cpu = `const prepare = () => ({ ramp: { width: 512, height: 256, data: new Float32Array(2 ** 17).map((_, at) => at / 2 ** 17) } });
const pixel = (x, y, u) => u.ramp.data[Math.floor(y) * 512 * 64 + Math.floor(x)];`;
  const shader = `#version 300 es
uniform sampler2D u_ramp; out vec4 colour;
void main() { colour = vec4(texelFetch(u_ramp, ivec2(gl_FragCoord.xy) * ivec2(1, 64), 0).rrr, 1); }`;
  const cwd = folderWith({ 'a.diptych.json': formatFile([draftOf('A', { cpu, shader })]) });
  for (const backend of ['cpu', 'gpu']) {
    await inProcess(['render', 'a.diptych.json', '--backend', backend, '--out', backend], { cwd });
    expect(pictureIn(cwd, backend, 'a.png').data[0], backend).toBe(191);
  }
});

test("a picture of a sketch by its id, a side alone, and files that can't be used", async () => {
  const good = draftOf('Good', { cpu: 'const pixel = () => 1;', shader: 'void main() { oops' });
  const shader = 'uniform float u_k; void main() { gl_FragColor = vec4(vec3(u_k), 1); }';
  const alone = draftOf(
    'Good',
    { cpu: 'const pixel = () => 1, prepare = () => ({ k: 0.2 });', shader },
    { alone: 'gpu' },
  );
  const throws = draftOf('Throws', { cpu: '\nconst pixel = (x) => x.y.z;' });
  const all = JSON.parse(formatFile([good, alone, throws]));
  const cwd = folderWith({
    'all.diptych.json': JSON.stringify({ drafts: [...all.drafts, { version: 2 }] }),
    'two.diptych.json': formatFile([good, alone]),
    'cut.diptych.json': '{ "drafts": [',
    'photo.png': encode({ width: 1, height: 1, data: new Uint8Array(4) }),
  });
  const run = (...args: string[]) => inProcess(args, { cwd });
  await run(
    'export',
    'wood',
    '--to',
    'png',
    '--size',
    '9x5',
    '--seed',
    '3',
    '--stage',
    'tone',
    '--out',
    'w.png',
  );

  const { status, stderr } = await run(
    'render',
    'all.diptych.json',
    'cut.diptych.json',
    'photo.png',
    'w.png',
    '--out',
    'out',
  );
  expect([status, ...stderr.trim().split('\n')]).toEqual([
    2,
    expect.stringMatching(/^good: compile: shader.frag:1/),
    expect.stringMatching(/^error: all.diptych.json#throws: sketch.ts:2: /),
    expect.stringMatching(/^error: all.diptych.json: Draft 4 of 4: /),
    expect.stringMatching(/^error: cut.diptych.json: This file is not whole JSON. Was it cut short\? ./),
    expect.stringMatching(/^error: photo.png: This picture has no sketch in it/),
  ]);
  expect(['good', 'good-2'].map((name) => pictureIn(cwd, `out/${name}.png`).data[0])).toEqual([255, 51]);
  expect(pictureIn(cwd, 'out/w.png').data).toEqual(pictureIn(cwd, 'w.png').data);
  expect((await run('export', 'two.diptych.json', '--to', 'png', '--out', 'out')).stderr).toContain(
    'It holds 2 drafts: good, good-2. Name one, as in two.diptych.json#good',
  );
});

const DOT = Buffer.from(encode({ width: 1, height: 1, data: Uint8Array.of(10, 200, 30, 255) })).toString(
  'base64',
);
const WEBGL = 'function setup() { createCanvas(8, 4, WEBGL); background(102, 0, 51); }';
const [, automaton] = parseFile(String(fixture('drafts.diptych.json'))).drafts;
const BUFFER_A = { channel: 0, id: BUFFER_IDS[0], type: 'buffer' };
const tabOf = (colour: string) =>
  `void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(0.5))${colour}; }`;
const TOY = readToy({
  renderpass: [
    { type: 'image', code: tabOf(''), inputs: [BUFFER_A] },
    { type: 'common', code: 'const float GAIN = 0.25;' },
    {
      type: 'buffer',
      code: tabOf(' + GAIN * texture(iChannel1, vec2(0.5))'),
      inputs: [BUFFER_A, { channel: 1, type: 'texture', filepath: '/a.png' }],
      outputs: [BUFFER_A],
    },
  ],
});
const SETTINGS = 'sketches/a.settings.json';

test.each([
  ['a shader as it starts', { shader: STARTERS.shader }, { query: '' }, ['shaders/a.frag']],
  [
    'a shader whose controls have values that it does not give',
    {
      shader: `uniform float u_k; // 1..4
uniform float u_time = 0.3; uniform sampler2D u_photo;
void main() { gl_FragColor = vec4(u_k / 4.0, u_time, texture2D(u_photo, vec2(0.5)).g, 1); }`,
    },
    {},
    ['shaders/a.frag', SETTINGS],
  ],
  [
    'a loop that reads a uniform and a picture',
    {
      cpu: 'function pixel(x, y, u) { return [u.k, u.seed / 10, texture(u.photo, 0.5, 0.5)[1]]; }',
      shader: `uniform float u_k = 0.4; uniform int u_seed; uniform sampler2D u_photo;
void main() { gl_FragColor = vec4(u_k, float(u_seed) / 10.0, texture2D(u_photo, vec2(0.5)).g, 1); }`,
    },
    { query: `${QUERY}&seed=7&u.photo=dot.png`, pictures: { 'dot.png': DOT } },
    ['sketches/a.ts', 'shaders/a.frag', SETTINGS, 'sketches/dot.png'],
  ],
  [
    'a simulation',
    automaton.draft.code,
    { query: automaton.draft.query },
    ['sketches/a.ts', 'shaders/a.frag', 'shaders/a.step.frag', SETTINGS],
  ],
  [
    'a p5 project with a slider, against a WEBGL sketch',
    {
      cpu: `let dot, slider;
async function setup() { createCanvas(8, 4); slider = createSlider(0, 8, 2); dot = await loadImage('in/dot.png'); }
function draw() { background(frameCount * 20); image(dot, 0, 0, slider.value(), 4); }`,
      cpuProject: { main: 'my sketch.js', texts: {}, binaries: { 'in/dot.png': DOT } },
      shader: WEBGL,
    },
    { query: 'frame=3&u.slider=5' },
    ['sketches/a/index.html', 'sketches/a/my sketch.js', 'sketches/a/in/dot.png', 'shaders/a.js', SETTINGS],
  ],
  [
    'a shader that feeds back through a buffer',
    {
      shader: 'uniform sampler2D u_sum; void main() { gl_FragColor = texture2D(u_sum, vec2(0.5)); }',
      passes: {
        sum: 'uniform sampler2D u_sum; uniform float u_k = 0.1; void main() { gl_FragColor = texture2D(u_sum, vec2(0.5)) + u_k; }',
      },
    },
    { query: `${QUERY}&frame=3&u.k=0.2` },
    ['shaders/a.frag', 'shaders/a.sum.frag', SETTINGS],
  ],
  [
    'a Shadertoy with a Common tab, a buffer and a picture',
    { shader: TOY.shader, passes: TOY.passes },
    { query: `${QUERY}&frame=3&u.picture1=dot.png`, pictures: { 'dot.png': DOT } },
    ['shaders/a.frag', 'shaders/a.bufferA.frag', 'shaders/a.common.frag', SETTINGS, 'sketches/dot.png'],
  ],
  ['a WEBGL sketch alone', { shader: WEBGL }, { query: '' }, ['sketches/a.js']],
])('%s paints the same from the files of a sketchbook', async (_, code, rest, paths) => {
  const { draft } = draftOf('A', code, rest);
  const cwd = folderWith({ 'a.diptych.json': formatFile([{ draft }]) });
  const session = useSession();
  const before = await session.load(join(cwd, 'a.diptych.json'));
  const written = { ...before, info: { ...before.info, ...before.info.asWritten } };
  const files = sketchbookFiles(draft.code, written, defaultState(before.info), draft.pictures);
  expect([before.warnings, Object.keys(files)]).toEqual([[], paths]);

  writeFiles(cwd, files);
  expect(findSketches(cwd).map(({ id }) => id)).toEqual(['a']);
  const after = await session.load('a', { folder: cwd });
  const paint = async (pair, backend?: string) => {
    const scene = await prepareScene(pair, defaultState(pair.info));
    return toBytes(await session.side(pair, backend).open(scene).paint(wholeOf(scene.state)), scene.state);
  };
  for (const backend of before.reference ? ['cpu', 'gpu'] : [undefined]) {
    const bytes = await paint(before, backend);
    expect(Math.max(...bytes.subarray(0, 3)), 'a picture that is not black').toBeGreaterThan(0);
    expect(largestGap(await paint(after, backend), bytes), backend).toBe(0);
  }
  expect(defaultState(after.info).width).toBe(defaultState(before.info).width);
});

test('a settings file that does not fit its sketch is named', async () => {
  for (const [settings, fault] of [
    ['{ "set": { "red": 1 } }', 'Unknown parameter "red". Choose from: blue.'],
    ['{ "set": { "photo": "../a.png" } }', 'There is no picture ../a.png beside it.'],
    ['{ "width": 1 }', 'width: There is no such field.'],
  ]) {
    const cwd = folderWith({ 'sketches/a.js': STARTERS.cpu, 'a.png': '', [SETTINGS]: settings });
    expect((await inProcess(['list'], { cwd })).stderr).toContain(`a.settings.json: ${fault}`);
  }
});
