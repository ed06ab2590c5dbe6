import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { cornerOf, drop, linkTo } from '../support/editor.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import {
  control,
  downloadBy,
  eventually,
  pixelsOf,
  press,
  statusOf,
  type,
  useVisits,
  verdictOf,
} from '../support/site.ts';

const twins = (id: string, cpu: string, gpu: string) =>
  sketchFiles(
    id,
    `params: { level: { type: 'number', default: 0.2, min: 0, max: 1 } }, pixel: (x, y, u) => ${cpu}`,
    `uniform float u_level; void main() { fragColor = vec4(vec3(${gpu}), 1.0); }`,
  );

const cwd = folderWith(twins('flat', 'u.level', 'u_level'));
const save = (files: Record<string, string>) => {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
};

let server: ReturnType<typeof spawn>;
let url: string;
beforeAll(async () => {
  server = spawn(process.execPath, [ownPath('bin/diptych.js'), 'dev', '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  url = await new Promise((resolve, reject) => {
    server.on('exit', reject).stdout.on('data', (text) => {
      const printed = /http:\S+/.exec(stripVTControlCharacters(String(text)));
      if (printed) resolve(printed[0]);
    });
  });
});
afterAll(() => server.kill());
const visit = useVisits(() => url);

it('reloads either twin in place, keeps the parameters, and outlives a broken save', async () => {
  const page = await visit('#/sketch/flat?size=1');
  await type(page, 'level', '0.4');
  expect(await verdictOf(page)).toBe('exact');
  await page.evaluate(() => Object.assign(window, { isSamePage: true }) && undefined);
  const greys = async () => [(await pixelsOf(page, 'cpu'))[0], (await pixelsOf(page, 'gpu'))[0]];

  save({ 'shaders/flat.frag': twins('flat', '', 'u_level * 2.0')['shaders/flat.frag'] });
  await eventually(() => statusOf(page)).toBe('mismatch');
  expect(await greys()).toEqual([102, 204]);

  save({ 'sketches/flat.ts': twins('flat', 'u.level *', '')['sketches/flat.ts'] });
  await eventually(() => statusOf(page)).toBe('error');
  expect(await page.locator('.notice').innerText()).toMatch(/sketches.flat\.ts:2: /);

  save({ 'sketches/flat.ts': twins('flat', 'u.level * 2', '')['sketches/flat.ts'] });
  await eventually(() => statusOf(page)).toBe('exact');
  expect(await greys()).toEqual([204, 204]);
  expect(await control(page, 'level').inputValue()).toBe('0.4');

  save(twins('added', '1', '1.0'));
  await page.getByRole('link', { name: /all sketches/ }).click();
  const widths = () =>
    page.locator('.thumbnail img').evaluateAll((all) => all.map((image) => image.naturalWidth));
  await eventually(widths).toEqual([512, 512]);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

it('finds an exercise as it is added and saved', async () => {
  const page = await visit('#/exercises');
  const titles = () => page.locator('.card h3').allInnerTexts();
  await eventually(titles).toContain('7 A first gradient');
  const text = readFileSync(ownPath('templates/exercise.md'), 'utf8');
  mkdirSync(join(cwd, 'exercises'));
  for (const title of ['Dawn', 'Dusk']) {
    save({ 'exercises/mine.md': text.replace('Dawn', title) });
    await eventually(titles).toEqual([`1 ${title}`]);
  }
});

it("takes a site's own words as text, and the built-in sketches that it keeps, as the config file is saved", async () => {
  const page = await visit('');
  const site = { title: '</title><i>$& Year 11', introduction: '"><b>Hello</b>\nAll' };
  save({ 'diptych.config.json': JSON.stringify({ site, builtIn: { sketches: ['wood'] } }) });
  await eventually(() => page.locator('.hero h1, .hero h1 + p').allInnerTexts()).toEqual(Object.values(site));
  expect(await page.title()).toBe(site.title);
  expect(await page.locator('meta[name=description]').getAttribute('content')).toBe(site.introduction);
  await page.getByRole('link', { name: /^Wood/ }).click();
  await eventually(() => page.title()).toMatch(/^Wood.* · <\/title><i>\$& Year 11$/);
});

it('shows a draft that is saved into the sketchbook as it was, and gives it back to the editor', async () => {
  const cpu = `const title = 'Tinted';
function pixel(x, y, u) { return [u.red, texture(u.photo, 0.5, 0.5)[1], u.seed / 10]; }`;
  const shader = `uniform float u_red = 0.2; uniform int u_seed; uniform sampler2D u_photo;
void main() { gl_FragColor = vec4(u_red, texture2D(u_photo, vec2(0.5)).g, float(u_seed) / 10.0, 1); }`;
  const page = await visit(linkTo({ cpu, shader }, { query: 'size=4&seed=6' }));
  const showsIt = (tab) =>
    Promise.all(['cpu', 'gpu'].map((side) => cornerOf(tab, side).toEqual([102, 77, 153])));
  await type(page, 'red', '0.4');
  await drop(page, { 'dot.png': encode({ width: 1, height: 1, data: Uint8Array.of(0, 77, 0, 255) }) });
  await showsIt(page);
  await press(page, 'Share');
  const files = unzipSync((await downloadBy(page, 'Files for a sketchbook, as a zip')).bytes);
  expect(String(Buffer.from(files['tinted/sketches/tinted.ts']))).toBe(cpu);
  for (const [path, bytes] of Object.entries(files))
    writeFileSync(join(cwd, path.replace('tinted/', '')), bytes);

  // Another browser, which has never seen the picture.
  const other = await visit('#/sketch/tinted');
  await showsIt(other);
  await other.getByRole('link', { name: 'Edit' }).click();
  await other.locator('[data-file="sketch.ts"]').waitFor();
  await showsIt(other);
});
