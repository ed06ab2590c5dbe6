import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, it } from 'vitest';
import { violationsIn } from '../../support/axe.ts';
import { becomes, cornerOf, drop, linkTo, remarksOn, storedIn, write } from '../../support/editor.ts';
import { folderWith } from '../../support/files.ts';
import { control, downloadBy, eventually, press, type } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { GREY } from './code.ts';

const visit = useGallery();

const CLOUDS = `let zoom;

function setup() {
  createCanvas(96, 64);
  zoom = createSlider(5, 50, 12);
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const n = noise(x / zoom.value(), y / zoom.value(), frameCount * 0.1);
      const i = 4 * (y * width + x);
      pixels[i] = pixels[i + 1] = lerp(0, 255, n);
      pixels[i + 2] = pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
`;

it('lets a teacher drop a noise sketch, port it by the hints, see both times and share the link', async () => {
  const page = await visit('');
  await drop(page, { 'clouds.js': CLOUDS });
  await becomes(page, 'not ported yet');
  expect(await control(page, 'zoom').inputValue()).toBe('12');
  await press(page, 'Start a shader for this sketch');
  await becomes(page, 'mismatch');

  let { shader } = (await storedIn(page))[0].code;
  const change = (from: string | RegExp, to: string) => {
    shader = shader.replace(from, to);
    return write(page, 'shader.frag', shader);
  };
  const pasted = 'const n = noise(x / zoom.value(), y / zoom.value(), frameCount * 0.1);';
  await change(
    /fragColor = .*/,
    `${pasted}\n  float grey = lerp(0, 255, n);\n  fragColor = vec4(grey, grey, 255, 255);`,
  );
  for (const [hint, from, to] of [
    [/starts with its type, as in float n/, 'const n', 'float n'],
    [/p5Noise\(vec3\(x, y, z\)\)/, /noise(\(x \/ .*\));/, 'p5Noise(vec3$1);'],
    [/u_zoom by itself/, /zoom\.value\(\)/g, 'u_zoom'],
    [/frameCount is u_frameCount/, ' frameCount', ' u_frameCount'],
    [/lerp\(\) is called mix\(\)/, 'lerp', 'mix'],
    [/Write 1\.0 for 1/, 'mix(0, 255', 'mix(0.0, 255.0'],
    [/divide each part by 255/, '255, 255);', '255, 255) / 255.0;'],
  ]) {
    await remarksOn(page, 'gpu').toMatch(hint);
    await change(from, to);
  }
  await becomes(page, /^match/);
  for (const side of ['CPU', 'GPU'])
    await eventually(() => page.locator(`[data-caption=${side}] .time`).innerText()).toMatch(/\d ms/);
  await remarksOn(page, 'cpu').toBe('');

  await type(page, 'zoom', '30');
  await press(page, 'Share');
  const link = await page.locator('.share input').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await page.getByText('Your first edit makes a draft').waitFor();
  await becomes(page, /^match/);
  expect(await control(page, 'zoom').inputValue()).toBe('30');

  await change('u_resolution.y - gl_FragCoord.y', 'gl_FragCoord.y');
  await remarksOn(page, 'gpu').toMatch(/upside down/);
});

it("opens a project's folder, shows an error in its file, and keeps the edit and a picture larger than the store", async () => {
  const data = new Uint8Array(1200 * 1200 * 4).map((_, at) => [200, 0, 0, 255][at & 3]);
  const red = encode({ width: 1200, height: 1200, data }, { zlib: { level: 0 } });
  const folder = folderWith({
    'Wash/index.html': '<script src="wash.js"></script><script src="sketch.js"></script>',
    'Wash/sketch.js': `let art;
      async function setup() { createCanvas(8, 8); art = await loadImage('art/red.png'); }
      function draw() { wash(art); }`,
    'Wash/wash.js': 'function wash(picture) {\n  imag(picture, 0, 0);\n}',
    'Wash/art/red.png': red,
  });
  const page = await visit('#/new/p5');
  await becomes(page, 'not ported yet');
  await page.locator('input[type=file]').setInputFiles(join(folder, 'Wash'));
  await press(page, 'wash.js, line 2');
  await remarksOn(page, 'cpu').toMatch(/^Line 2 imag is not defined/);
  expect(await violationsIn(page)).toEqual([]);
  await write(page, 'wash.js', 'function wash(picture) { image(picture, 0, 0); }');
  await cornerOf(page, 'cpu').toEqual([200, 0, 0]);
  await page.reload();
  await cornerOf(page, 'cpu').toEqual([200, 0, 0]);
  expect([await page.locator('h1').innerText(), (await storedIn(page)).length]).toEqual(['Wash', 1]);

  await page.evaluate(() => location.assign('#/'));
  await page.reload();
  const [{ code }] = JSON.parse(String((await downloadBy(page, 'Export all')).bytes)).drafts;
  expect(Buffer.from(code.cpuProject.binaries['art/red.png'], 'base64').equals(red)).toBe(true);
});

it('takes a WEBGL sketch for the shader, and fetches p5 only once there is a sketch', async () => {
  const page = await visit(linkTo(GREY));
  await becomes(page, /exact|match/);
  expect(page.requested.filter((url) => /p5-(worker|files)|-p5-/.test(url))).toEqual([]);
  await write(page, 'shader.frag', 'function setup() { createCanvas(16, 16); background(51); }');
  await remarksOn(page, 'gpu').toMatch(/draws on the CPU/);
  await write(page, 'GPU/sketch.js', 'function setup() { createCanvas(16, 16, WEBGL); background(102); }');
  await cornerOf(page, 'gpu').toEqual([102, 102, 102]);
  await becomes(page, 'mismatch');
  await write(page, 'sketch.ts', 'function setup() { createCanvas(16, 16); background(102); }');
  await becomes(page, /exact|match/);
  expect(page.requested.filter((url) => /p5-(worker|files)|-p5-/.test(url))).not.toEqual([]);
});

it('holds a pasted sketch that never ends, until it is edited', async () => {
  const page = await visit('');
  await page.getByRole('searchbox').waitFor();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'function draw() { for (;;); }');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await remarksOn(page, 'cpu').toMatch(/endless loop.*Run again/s);
  await page.reload();
  await remarksOn(page, 'cpu').toMatch(/was not started/);
  await write(page, 'sketch.js', 'function draw() { background(51); }');
  await cornerOf(page, 'cpu').toEqual([51, 51, 51]);
});

it("grades a port from p5, completes p5's words, and takes no copy of the sketch for an answer", async () => {
  const page = await visit('#/exercise/p5-noise');
  await becomes(page, 'mismatch');
  await page.locator('.cm-line', { hasText: 'float n = 0.5;' }).click();
  await page.keyboard.press('End');
  for (const _ of '0.5;') await page.keyboard.press('Backspace');
  await page.keyboard.type('noise');
  await page.getByRole('option', { name: /is p5Noise/, selected: true }).waitFor();
  await page.getByRole('option', { name: /is p5Noise/, selected: true }).click();
  await page.keyboard.insertText('(vec3(vec2(x, y) / u_zoom, u_frameCount / 50.0));');
  await eventually(() => page.locator('.outcome').innerText()).toContain('Passed');
  await write(page, 'shader.frag', 'function setup() { createCanvas(400, 400, WEBGL); }');
  await eventually(() => page.locator('.outcome').innerText()).toContain('does not run yet');
});
