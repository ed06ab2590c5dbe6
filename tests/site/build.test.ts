import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { diptych, inProcess } from '../support/cli.ts';
import { contentsOf, folderWith, sketchFiles } from '../support/files.ts';

const grey = (id: string) =>
  sketchFiles(id, 'pixel: () => 0.5', '#include "hash.glsl"\nvoid main() { fragColor = vec4(0.5); }');

it('builds with notices and no local path, and later replaces only its own files', async () => {
  const cwd = folderWith({ ...grey('kept'), ...grey('dropped') });
  const site = (...parts: string[]) => join(cwd, 'site', ...parts);
  expect(await diptych(['build'], { cwd })).toMatchObject({ status: 0, stdout: 'site\n', stderr: '' });

  const notices = readFileSync(site('notices.txt'), 'utf8');
  for (const part of ['# Diptych', /## p5 .*LGPL-2\.1/, '## tweakpane', 'SIL OPEN FONT LICENSE'])
    expect(notices).toMatch(part);
  const { files } = JSON.parse(readFileSync(site('diptych-site.json'), 'utf8'));
  const tells = (text: string) =>
    [cwd, ownPath('shaders'), ownPath('src')].some((path) => text.includes(path));
  expect(files.filter((name) => tells(readFileSync(site(name), 'latin1')))).toEqual([]);

  writeFileSync(site('CNAME'), 'example.org');
  for (const file of Object.keys(grey('dropped'))) rmSync(join(cwd, file));
  expect((await inProcess(['build'], { cwd })).status).toBe(0);
  expect(readdirSync(site('sketches')).map((name) => name.replace(/-\w+/, ''))).toEqual([
    'kept.js',
    'kept.json',
    'kept.webp',
  ]);
  expect(existsSync(site('CNAME'))).toBe(true);
});

it('builds round a broken sketch, unless that would spoil an earlier site', async () => {
  const cwd = folderWith({
    ...grey('kept'),
    ...sketchFiles('throws', `pixel() { throw new Error('Oops'); }`, ''),
  });
  const failed = { status: 2, stderr: expect.stringMatching(/throws.*Oops/) };
  expect(await inProcess(['build'], { cwd })).toMatchObject(failed);
  const earlier = contentsOf(join(cwd, 'site'));
  expect(Object.keys(earlier)).toContainEqual(expect.stringMatching(/kept-\w+\.webp/));

  writeFileSync(join(cwd, 'sketches/kept.ts'), 'export default {');
  expect(await inProcess(['build'], { cwd })).toMatchObject(failed);
  expect(contentsOf(join(cwd, 'site'))).toEqual(earlier);
});

it('leaves alone a folder that is not an earlier build', async () => {
  const cwd = folderWith({ ...grey('a'), 'work/index.html': 'mine' });
  for (const out of ['work', '.', 'work/index.html']) {
    const { status, stderr } = await inProcess(['build', '--out', out], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Give --out a new or empty folder')]);
  }
  expect(readdirSync(join(cwd, 'work'))).toEqual(['index.html']);
  expect(readFileSync(join(cwd, 'work/index.html'), 'utf8')).toBe('mine');
});
