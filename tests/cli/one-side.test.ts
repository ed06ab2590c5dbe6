import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { inProcess } from '../support/cli.ts';
import { contentsOf, folderWith, sketchFiles } from '../support/files.ts';

const ALONE = {
  'sketches/loop.js': `const title = 'A loop';
const params = { grey: { type: 'number', default: 0.2, min: 0, max: 1 }, ink: { type: 'colour', default: '#336699' } };
function pixel(x, y, u) { return u.grey; }`,
  'shaders/lone-shader.frag': `#include "part.glsl"
uniform float u_grey = 0.6; // 0..1
void main() { stage("grey", u_grey); gl_FragColor = vec4(vec3(same(u_grey)), 1.0); }`,
  'shaders/part.glsl': 'float same(float x) { return x; }',
};

function sketchbook(files = ALONE) {
  const cwd = folderWith(files);
  const run = (...args: string[]) => inProcess(args, { cwd });
  const greyOf = async (...args: string[]) => {
    expect(await run(...args, '--size', '4', '--out', 'a.png')).toMatchObject({ status: 0, stderr: '' });
    return decode(readFileSync(join(cwd, 'a.png'))).data[0];
  };
  return { cwd, run, greyOf };
}

test('a loop alone and a shader alone are listed, and the parts of other shaders are not', async () => {
  const { run } = sketchbook({
    ...ALONE,
    ...sketchFiles('whole', 'pixel: () => 0', '#include "body.glsl"'),
    'shaders/body.glsl': 'void main() { fragColor = vec4(0, 0, 0, 1); }',
    'shaders/whole.step.frag': 'void main() { gl_FragColor = vec4(0); }',
    'shaders/unused.glsl': '// Has no main yet.\nfloat unused() { return 1.0; }',
    'shaders/plane.vert': 'void main() { gl_Position = vec4(0); }',
  });
  const { results } = await run('list', '--json');
  expect(results.map(({ name, title, missing }) => [name, title, missing])).toEqual([
    ['loop', 'A loop', 'shader'],
    ['whole', 'Test', undefined],
    ['lone-shader', 'Lone shader', 'loop'],
  ]);
  expect((await run('list')).stdout).toMatch(/Lone shader \(not ported yet: no loop\)/);
});

test('each is rendered and exported by the side that it has', async () => {
  const { run, greyOf } = sketchbook();
  expect(await greyOf('render', 'loop')).toBe(51);
  expect(await greyOf('render', 'lone-shader')).toBe(153);
  expect(await greyOf('export', 'loop', '--to', 'png', '--set', 'grey=1')).toBe(255);
  expect(await greyOf('export', 'lone-shader', '--to', 'png', '--backend', 'simd', '--set', 'grey=0.4')).toBe(
    102,
  );
  expect((await run('export', 'lone-shader', '--to', 'shadertoy', '--out', 'a.glsl')).status).toBe(0);
  const refused = (stderr: RegExp) => ({ status: 2, stderr: expect.stringMatching(stderr) });
  expect(await run('render', 'loop', '--backend', 'gpu', '--out', 'b.png')).toMatchObject(
    refused(/no shader/),
  );
  expect(await run('export', 'loop', '--to', 'shadertoy', '--out', 'b.glsl')).toMatchObject(
    refused(/no shader/),
  );
  expect(await run('export', 'loop', '--to', 'p5', '--out', 'p5')).toMatchObject(refused(/both twins/));
  expect(await run('export', 'lone-shader', '--to', 'p5', '--out', 'p5')).toMatchObject(
    refused(/both twins/),
  );
});

test('verify passes neither, unless a shader is given a reference', async () => {
  const { run } = sketchbook();
  const { status, results } = await run('verify', '--json');
  expect([status, ...results.map(({ verdict, findings }) => [verdict, findings[0].kind])]).toEqual([
    2,
    ['error', 'unported'],
    ['error', 'unported'],
  ]);
  expect(results[0].findings[0].message).toContain('npx diptych new loop');
  expect((await run('verify', 'loop', '--self')).status).toBe(2);
  expect((await run('verify', 'lone-shader', '--self', '--size', '8', '--sweep', '0')).status).toBe(0);
});

test('a shader that the config file checks is not also an unported sketch', async () => {
  const { 'sketches/loop.js': _, ...files } = ALONE;
  const shaders = [{ shader: 'shaders/lone-shader.frag', self: true, size: '8', sweep: 0 }];
  const { run } = sketchbook({
    ...files,
    'sketches/.gitkeep': '',
    'diptych.config.json': JSON.stringify({ shaders }),
  });
  expect(await run('verify', '--json')).toMatchObject({ status: 0, results: [{ name: 'lone-shader' }] });
});

test.each([
  ['loop', 'shaders/loop.frag', 'cpu', 51],
  ['lone-shader', 'sketches/lone-shader.ts', 'gpu', 153],
])(
  'new adds the twin of %s, and leaves the other and its picture as they were',
  async (id, added, backend, grey) => {
    const { cwd, run, greyOf } = sketchbook();
    expect((await run('new', id)).status).toBe(0);
    expect(contentsOf(cwd)).toEqual({ ...ALONE, [added]: expect.stringContaining('grey') });
    expect(await greyOf('render', id, '--backend', backend)).toBe(grey);
    const { results } = await run('verify', id, '--size', '8', '--sweep', '0', '--json');
    expect(results[0].verdict).toBe('mismatch');
    expect(await run('new', id)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('there already'),
    });
  },
);

const VALUES = `uniform vec3 u_ink = vec3(0.1, 0.3, 0.5);
uniform vec4 u_more = vec4(0.013, 0.02, 0.001, 1.0);
uniform float half_ = 0.5;
void main() { gl_FragColor = vec4(u_ink * 2.0 + u_more.rgb * half_, 1.0); }`;

test('a shader keeps its very values, by its id as by its file, and new hands them to its loop', async () => {
  const reference = 'export default () => [0.2065, 0.61, 1.0005];';
  const { cwd, run } = sketchbook({ 'shaders/ink.frag': VALUES, 'reference.js': reference });
  const errorOf = async (...args: string[]) =>
    (await run('verify', ...args, '--size', '4', '--sweep', '0', '--json')).results[0].maxError;
  for (const target of ['ink', 'shaders/ink.frag'])
    expect(await errorOf(target, '--reference', 'reference.js')).toBeLessThan(1e-6);

  expect((await run('new', 'ink')).status).toBe(0);
  expect(await errorOf('ink', '--reference', 'reference.js')).toBeLessThan(1e-6);
  const file = join(cwd, 'sketches/ink.ts');
  const port = '[0, 1, 2].map((at) => u.ink[at] * 2 + u.more[at] * u.half_)';
  writeFileSync(file, readFileSync(file, 'utf8').replace('[x / u.width, y / u.height, 0.5]', port));
  expect(await errorOf('ink')).toBeLessThan(1e-6);
});

test('new declares what a loop prepares', async () => {
  const { cwd, run } = sketchbook({
    'sketches/a.js': `const params = { mode: { type: 'choice', options: ['flat', 'round'], default: 'flat' } };
      const prepare = () => ({ phase: 1, tint: [1, 0, 0], weights: [1, 2, 3, 4, 5], cells: makeTable(2, 2) });
      function pixel() { return 0; }`,
  });
  expect((await run('new', 'a')).status).toBe(0);
  expect(
    readFileSync(join(cwd, 'shaders/a.frag'), 'utf8')
      .match(/(?<=^uniform ).*/gm)
      .slice(2),
  ).toEqual([
    'int u_mode; // 0 flat, 1 round',
    'float u_phase;',
    'vec3 u_tint;',
    'float u_weights[5];',
    'sampler2D u_cells;',
  ]);
  expect((await run('lint')).status).toBe(0);
});

test('a fault in a shader alone is told, by every command', async () => {
  const { run } = sketchbook({
    'sketches/loop.js': ALONE['sketches/loop.js'],
    'shaders/slip.frag': 'void mian() { gl_FragColor = vec4(1); }',
    'shaders/bound.qml': `ShaderEffect {
      property real rings: 2
        * slider.value
      fragmentShader: "uniform float rings; void main() { gl_FragColor = vec4(rings); }"
    }`,
  });
  const { results } = await run('lint', '--json');
  expect(results.map(({ name, findings }) => [name, findings[0].message])).toEqual([
    ['bound', expect.stringContaining('not a constant')],
    ['slip', expect.stringContaining('Should mian be main?')],
  ]);
});
