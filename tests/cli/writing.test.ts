// Every command that writes, where it cannot. Permissions do not stop root, so these paths are wrong in other ways.
import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWhole } from '../../src/node/write/file.ts';
import { diptych } from '../support/cli.ts';
import { folderWith, sketchFiles } from '../support/files.ts';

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

/** Every file below a folder, with what it holds. A build keeps a cache in node_modules. */
const contentsOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => !name.startsWith('node_modules') && lstatSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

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
  const { status, stdout, stderr } = await diptych(command.split(' '), { cwd, env });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
  expect(contentsOf(cwd)).toEqual(before);
});

test.each([
  ['--junit file/a.xml', THROUGH_A_FILE],
  ['--html folder.html', A_FOLDER],
])('verify %s still gives its verdicts, and fails', async (flags, message) => {
  const before = contentsOf(cwd);
  const { status, results } = await diptych(`verify grey --size 8 --json ${flags}`.split(' '), { cwd, env });
  expect(status).toBe(2);
  expect(results).toMatchObject([
    { verdict: 'exact' },
    { verdict: 'error', findings: [{ message: expect.stringMatching(message) }] },
  ]);
  expect(contentsOf(cwd)).toEqual(before);
});

test.each(['sketches', 'shaders'])('new leaves no half of a sketch when "%s" is a file', async (name) => {
  const cwd = folderWith({ [name]: 'mine' });
  const { status, stderr } = await diptych(['new', 'mine'], { cwd });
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
