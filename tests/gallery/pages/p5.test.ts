import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { violationsIn } from '../../support/axe.ts';
import { builtOnce } from '../../support/built.ts';
import { sketchFiles } from '../../support/files.ts';
import { serveFolder } from '../../support/serve-folder.ts';
import { eventually, goOffline, pixelsOf, press, type, useVisits, verdictOf } from '../../support/site.ts';

/** As long and as wide as a plain version may be. */
const DISC = `const params = {
  radius: 9, // 2..14
};
function setup() { createCanvas(32, 32); noiseDetail(1); }
function draw() {
  background(frameCount * 10, 0, 0);
  noStroke();
  circle(16, 16, 2 * params.radius);
}
${`// ${'x'.repeat(61)}\n`.repeat(36)}`;

const SKETCHBOOK = {
  ...sketchFiles(
    'disc',
    `title: 'Disc', order: 1, pixel: () => 0.5`,
    'void main() { fragColor = vec4(vec3(0.5), 1.0); }',
  ),
  'sketches/disc-plain.js': DISC,
  'shaders/disc-plain.frag': `#version 300 es
precision highp float;
uniform float u_radius, u_frameCount;
out vec4 colour;
void main() {
  bool isInside = length(gl_FragCoord.xy - 16.0) < u_radius;
  float red = u_frameCount * 10.0 / 255.0;
  colour = isInside ? vec4(1) : vec4(red, 0, 0, 1);
}`,
  'sketches/box/index.html': '<script src="tone.js"></script><script src="sketch.js"></script>',
  'sketches/box/tone.js': 'const tone = 200;',
  'sketches/box/sketch.js':
    'function setup() { createCanvas(16, 8); background(0); noStroke(); fill(tone); rect(0, 0, 4, 4); }',
  'shaders/box.js':
    'function setup() { createCanvas(16, 8, WEBGL); background(0); noStroke(); fill(200); rect(-8, -4, 4, 4); }',
};

let site: string;
let server: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(async () => {
  const built = await builtOnce('p5-gallery', SKETCHBOOK);
  expect(built).toMatchObject({ status: 0 });
  site = built.site;
  server = await serveFolder(site, 0, 600);
  return () => server.close();
});
const visit = useVisits(() => server.url, { viewport: { width: 1280, height: 720 }, isHidden: true });

const figureOf = (page, name: string) =>
  page.locator('.figures > div', { hasText: name }).locator('dd').innerText();

it('publishes no path of the disk, and no thumbnail of a plain version', () => {
  const names = readdirSync(join(site, 'sketches'));
  expect(
    names
      .map((name) => name.replace(/-\w+\./, '.'))
      .sort()
      .join(' '),
  ).toBe('box.json box.webp disc-plain.json disc.js disc.json disc.webp');
  for (const name of names)
    expect(readFileSync(join(site, 'sketches', name), 'utf8')).not.toContain(dirname(site));
});

it('leads from the course through the plain version to the finished one, with all the code in view', async () => {
  const page = await visit('#/course');
  await eventually(() => page.locator('.card h2').allInnerTexts()).toEqual(['01 Disc', '02 Box']);
  await page.locator('.card').first().click();
  expect(await verdictOf(page)).toBe('match');
  await page.getByRole('region', { name: 'Code' }).getByText('createCanvas').waitFor();
  expect(await violationsIn(page)).toEqual([]);

  await page.getByRole('link', { name: 'Finished', exact: true }).click();
  await page.getByRole('link', { name: 'Plain', exact: true }).waitFor();
  await page.getByRole('link', { name: 'Present' }).click();
  await page.locator('.present .line').first().waitFor();
  const lines = await page
    .locator('.whole-twins .code')
    .first()
    .locator('.line')
    .evaluateAll(async (all) => {
      await document.fonts.ready;
      return all.map((line) => ({
        ...line.getBoundingClientRect().toJSON(),
        size: getComputedStyle(line).fontSize,
      }));
    });
  expect(lines).toHaveLength(45);
  expect(lines[44].bottom).toBeLessThan(720);
  expect(Number.parseFloat(lines[44].size)).toBeGreaterThanOrEqual(13);

  await page.keyboard.press('ArrowRight');
  await eventually(() => page.url()).toMatch(/#\/present\/disc$/);
});

it('steps by frame, keeps the frame in the link, and draws outlines apart', async () => {
  const page = await visit('#/sketch/disc-plain?frame=3&view=difference');
  const reds = async () => [(await pixelsOf(page, 'cpu', 1))[0], (await pixelsOf(page, 'gpu', 1))[0]];
  expect(await verdictOf(page)).toBe('match');
  const map = await pixelsOf(page, 'difference');
  const greens = map.filter((_, at) => at % 4 === 0 && map[at + 1] > map[at] && map[at + 1] > map[at + 2]);
  expect(greens.length).toBeGreaterThan(30);
  expect([await figureOf(page, 'outlines'), await figureOf(page, 'proven edges')]).toEqual([
    `${greens.length}`,
    '0',
  ]);

  await press(page, 'Step back');
  await type(page, 'radius', '5');
  await eventually(() => page.url()).toContain('frame=2&u.radius=5');
  expect(await verdictOf(page)).toBe('match');
  expect(await reds()).toEqual([20, 20]);

  await press(page, 'Play frames');
  await eventually(async () => (await reds())[0]).toBeGreaterThan(40);
  await press(page, 'Rewind frames');
  await eventually(reds).toEqual([10, 10]);
});

it('checks a project against a WEBGL sketch offline, and offers only what applies', async () => {
  const page = await visit('', { serviceWorkers: 'allow', isHidden: false });
  await goOffline(page);
  await page.evaluate(() => location.assign('#/sketch/box?panel=twins'));
  expect(await verdictOf(page)).toBe('exact');
  expect(await pixelsOf(page, 'gpu', 1)).toEqual([200, 200, 200, 255]);
  await eventually(() => page.locator('.panel figcaption code').allInnerTexts()).toEqual([
    'sketches/box/sketch.js',
    'sketches/box/tone.js',
    'shaders/box.js',
  ]);
  expect(await page.locator('.panels .segments button').allInnerTexts()).toEqual(['The two twins', 'Timing']);
  await eventually(() => page.locator('[data-caption=GPU] .time').innerText()).toMatch(/\d ms/);
});
