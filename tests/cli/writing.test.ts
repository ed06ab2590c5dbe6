// Every command that writes, where it cannot. Permissions do not stop root, so these paths are wrong in other ways.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { writeAll, writeWhole } from '../../src/hosts/node/write/file.ts';
import { diptych, inProcess } from '../support/cli.ts';
import { contentsOf, folderWith, sketchFiles } from '../support/files.ts';

const env = { DIPTYCH_DRIVER: process.env.DIPTYCH_TEST_DRIVER ?? 'auto' };
const GREY = 'void main() { fragColor = vec4(vec3(0.5), 1.0); }';

const cwd = folderWith({
  ...sketchFiles('grey', 'pixel: () => 0.5', GREY),
  file: 'mine',
  'folder.png/kept': 'mine',
  'folder.html/kept': 'mine',
  'taken/grey.png/kept': 'mine',
  'project/sketch.js/kept': 'mine',
});

const THROUGH_A_FILE = /file.+: The file cannot be written: a file stands where its folder should be/;
const A_FOLDER = /: The file cannot be written: a folder has its name/;

test.each([
  ['render grey --size 8 --out file/a.png', THROUGH_A_FILE],
  ['render grey --size 8 --out folder.png', A_FOLDER],
  ['export grey --size 8 --to png --out taken', A_FOLDER],
  ['export grey --size 33 --to heightmap --out file/deeper/a.raw', THROUGH_A_FILE],
  ['export grey --size 16 --to video --duration 0.1 --out file/a.webm', THROUGH_A_FILE],
  ['export grey --to p5 --out file/a.zip', THROUGH_A_FILE],
  ['export grey --to p5 --out project', /would replace your own sketch.js/],
  ['export grey --to shadertoy --out file', THROUGH_A_FILE],
  ['build --out file/site', THROUGH_A_FILE],
])('%s says why not, and changes nothing', async (command, message) => {
  const before = contentsOf(cwd);
  const { status, stdout, stderr } = await inProcess(command.split(' '), { cwd, env });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
  expect(contentsOf(cwd)).toEqual(before);
});

test.each([
  ['--junit file/a.xml', THROUGH_A_FILE],
  ['--html folder.html', A_FOLDER],
])('verify %s still gives its verdicts, and fails', async (flags, message) => {
  const before = contentsOf(cwd);
  const { status, results } = await inProcess(`verify grey --size 8 --json ${flags}`.split(' '), {
    cwd,
    env,
  });
  expect(status).toBe(2);
  expect(results).toMatchObject([
    { verdict: 'exact' },
    { verdict: 'error', findings: [{ message: expect.stringMatching(message) }] },
  ]);
  expect(contentsOf(cwd)).toEqual(before);
});

test.each(['sketches', 'shaders'])('new leaves no half of a sketch when "%s" is a file', async (name) => {
  const cwd = folderWith({ [name]: 'mine' });
  const { status, stderr } = await inProcess(['new', 'mine'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot be written')]);
  expect(contentsOf(cwd)).toEqual({ [name]: 'mine' });
});

test('a thread that dies half-way down a picture leaves the old file as it was', async () => {
  const cwd = folderWith({
    ...sketchFiles('dies', 'pixel: (x, y) => (y < 100 ? process.exit(9) : 0.5)', GREY),
    'old.png': 'mine',
  });
  const before = contentsOf(cwd);
  const { status, stderr } = await diptych('render dies --size 512x4096 --out old.png'.split(' '), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('thread ended')]);
  expect(contentsOf(cwd)).toEqual(before);
});

test.skipIf(process.platform === 'win32')('a link and a pipe are written through, not replaced', async () => {
  const folder = folderWith({ real: 'old' });
  const [link, pipe] = [join(folder, 'link'), join(folder, 'pipe')];
  symlinkSync('real', link);
  await writeWhole(link, ['new']);
  expect([lstatSync(link).isSymbolicLink(), contentsOf(folder)]).toEqual([true, { real: 'new' }]);

  execFileSync('mkfifo', [pipe]);
  const [read] = await Promise.all([readFile(pipe, 'utf8'), writeWhole(pipe, ['new'])]);
  expect([lstatSync(pipe).isFIFO(), read]).toEqual([true, 'new']);
});

describe.skipIf(process.platform === 'win32')('an output never replaces', () => {
  const SHOWS = 'uniform sampler2D u_tex; void main() { gl_FragColor = texture2D(u_tex, vec2(0.5)); }';
  const png = encode({ width: 1, height: 1, data: Uint8Array.of(9, 9, 9, 255) });
  const cwd = folderWith({
    ...sketchFiles('grey', 'pixel: () => 0.5', GREY),
    'blur.frag': SHOWS,
    'blur.png': png,
    'dark.frag': 'void main() { gl_FragColor = vec4(0, 0, 0, 1); }',
    'shader.html': GREY.replace('fragColor', 'gl_FragColor'),
    'mine/grey.glsl': '// Mine.',
    'notes.txt': 'Mine.',
    'pom.xml': '<project></project>',
    'list.xml': '{ "shaders": [{ "shader": "dark.frag", "self": true }] }',
  });
  symlinkSync('.', join(cwd, 'here'));
  symlinkSync('shaders/grey.frag', join(cwd, 'soft.frag'));
  symlinkSync('dark.frag', join(cwd, 'dark.png'));
  symlinkSync('notes.txt', join(cwd, 'notes.html'));
  linkSync(join(cwd, 'blur.png'), join(cwd, 'hard.png'));

  test.each([
    ['render blur.frag --set tex=blur.png --out .', /reads blur.png/],
    ['render blur.frag --set tex=blur.png --out here/blur.png', /reads blur.png/],
    ['render blur.frag --set tex=blur.png --out hard.png', /reads blur.png/],
    ['export blur.frag --set tex=blur.png --to png --out here', /reads blur.png/],
    ['export grey --to shadertoy --out soft.frag', /reads shaders.grey.frag/],
    ['verify shader.html --self --html here/shader.html', /reads shader.html/],
    ['verify --config list.xml --junit list.xml', /reads list.xml/],
    ['render grey --out dark.png', /link to dark.frag, a file of another kind/],
    ['verify --self --html blur.frag dark.frag', /blur.frag: This file is not an HTML report/],
    ['verify grey --html notes.html', /not an HTML report/],
    ['verify grey --junit notes.txt', /not a JUnit report/],
    ['verify grey --junit pom.xml', /not a JUnit report/],
    ['verify grey --junit both --html both', /cannot share a file/],
    ['export grey --to shadertoy --out mine', /your own grey.glsl/],
  ])('what %s would', async (command, message) => {
    const before = contentsOf(cwd);
    const { status, stderr } = await inProcess([...command.split(' '), '--size', '8'], { cwd, env });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(contentsOf(cwd)).toEqual(before);
  });
});

test('reports of any name, and exported code that nobody has edited, are replaced', async () => {
  const cwd = folderWith(sketchFiles('grey', 'pixel: () => 0.5', GREY));
  const run = async (command: string) => (await inProcess(command.split(' '), { cwd, env })).status;
  for (const seed of [1, 2]) {
    expect(await run(`verify grey --size 8 --seed ${seed} --junit tests.out --html page`)).toBe(0);
    expect(await run(`export grey --to shadertoy --seed ${seed} --out code`)).toBe(0);
  }
  writeFileSync(join(cwd, 'code/grey.glsl'), '// Edited.');
  expect(await run('export grey --to shadertoy --out code')).toBe(2);
  expect(await run('export grey --to shadertoy --out code/grey.glsl')).toBe(0);
  expect(readFileSync(join(cwd, 'code/grey.glsl'), 'utf8')).toContain('mainImage');
});

test.skipIf(process.platform === 'win32').each([0o600, 0o777, 0o444])(
  'a file keeps its mode %d',
  async (mode) => {
    const file = join(folderWith({ 'a.txt': 'old' }), 'a.txt');
    chmodSync(file, mode);
    await writeWhole(file, ['new']);
    expect([statSync(file).mode & 0o777, readFileSync(file, 'utf8')]).toEqual([mode, 'new']);
  },
);

test('of several files, none is replaced unless all can be written', async () => {
  const folder = folderWith({ a: 'old', b: 'old' });
  const files = ['a', 'b/below'].map((name) => [join(folder, name), ['new']]);
  await expect(writeAll(files)).rejects.toThrow('cannot be written');
  expect(contentsOf(folder)).toEqual({ a: 'old', b: 'old' });
});

test.skipIf(process.platform !== 'linux').each(['list', 'verify grey --size 8 --json'])(
  '%s exits with 2 if its output cannot be written',
  (command) => {
    const line = `"${process.execPath}" "${ownPath('bin/diptych.js')}" ${command} > /dev/full`;
    const { status, stderr } = spawnSync(line, { cwd, shell: true, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('The output cannot be written')]);
  },
);
