// A p5 sketch works wherever a loop does.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { projectsAmong } from '../../src/tools/drafts/dropped-p5.ts';
import { sharedBrowser } from '../support/browser.ts';
import { inProcess } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { eventually } from '../support/site.ts';

const HILLS = `// Hills that drift.
let zoom;
const params = {
  gain: 0.9, // 0.5..1
};
function setup() {
  createCanvas(48, 32);
  zoom = createSlider(4, 16, 8);
}
function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) {
    const grey = 255 * params.gain * noise(x / zoom.value(), y / zoom.value(), millis() / 1000);
    pixels.set([grey, frameCount, 255 * mouseY / height, 255], 4 * (x + y * width));
  }
  updatePixels();
}`;

const hills = (time = 'u_time') => `#version 300 es
precision highp float;
#include "p5.glsl"
uniform vec2 u_resolution, u_mouse;
uniform float u_time, u_zoom, u_gain;
uniform int u_frameCount;
out vec4 fragColor;
void main() {
  vec2 p = floor(vec2(gl_FragCoord.x, u_resolution.y - gl_FragCoord.y));
  float grey = u_gain * p5Noise(vec3(p / u_zoom, ${time}));
  fragColor = vec4(grey, float(u_frameCount) / 255.0, 1.0 - u_mouse.y / u_resolution.y, 1.0);
}`;

const PAGE =
  '<script src="https://cdn.invalid/p5@2.0.0/lib/p5.js"></script><script src="sketch.js"></script>';
const RAMP = {
  'index.html': PAGE,
  'sketch.js': `let ramp;
    async function setup() { createCanvas(40, 24, WEBGL); noStroke(); ramp = await loadShader('own.vert', 'own.frag'); }
    function draw() { shader(ramp); ramp.setUniform('size', [width, height]); plane(2, 2); }`,
  'own.vert': 'attribute vec3 aPosition; void main() { gl_Position = vec4(sign(aPosition.xy), 0.0, 1.0); }',
  'own.frag': `precision highp float; uniform vec2 size;
    void main() { gl_FragColor = vec4(gl_FragCoord.xy / size, step(10.5, gl_FragCoord.x), 1.0); }`,
};
const ramp = (edge: string) => `export default (x, y, u) => [x / u.width, y / u.height, x ${edge} ? 1 : 0];`;
const below = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const cwd = folderWith({
  'sketches/hills.js': HILLS,
  'shaders/hills.frag': hills(),
  'sketches/ramp.js': ramp('> 10.5'),
  ...below('shaders/ramp', RAMP),
  'outside/slow.frag': hills('u_time * 0.5'),
  'outside/fat.js': ramp('> 9'),
  ...below('outside/my.hills', { 'index.html': PAGE, 'sketch.js': HILLS }),
  'outside/saved.zip': zipSync({ 'index.html': strToU8(PAGE), 'sketch.js': strToU8(HILLS) }),
  'outside/list.json':
    '{ "shaders": [{ "shader": "../shaders/hills.frag", "reference": "my.hills", "frame": 30, "sweep": 0 }] }',
});
const run = (line: string, options = {}) => inProcess(line.split(' '), { cwd, ...options });
const pictureAt = (file: string) => decode(readFileSync(join(cwd, file)));

test('a sketchbook lists it with no browser', async () => {
  const { results } = await run('list --json', { env: { DIPTYCH_BROWSER: join(cwd, 'none') } });
  expect(results[0]).toMatchObject({
    name: 'hills',
    summary: 'Hills that drift.',
    params: { gain: { max: 1 } },
  });
  expect(results.map(({ missing }) => missing)).toEqual([undefined, undefined]);
});

test('a script, a folder and a zip paint alike, at their own size and the frame that is asked for', async () => {
  const { stderr } = await run(
    'render hills outside/my.hills outside/saved.zip --frame 3 --set zoom=5 --out out',
  );
  expect(stderr).toBe('');
  const [script, ...others] = ['hills', 'my.hills', 'saved'].map((name) => pictureAt(`out/${name}.png`));
  expect([script.width, script.height, script.data[1], script.data[2]]).toEqual([48, 32, 3, 0]);
  for (const other of others) expect(other.data).toEqual(script.data);
});

test("a script that the page lists above its folder runs, and is in the project's export", async () => {
  const book = folderWith({
    'shared/grey tones.js': 'const GREY = 77;',
    'art/one/index.html': `<script defer src='../../shared/grey%20tones.js?v=2' ></script>${PAGE}`,
    'art/one/sketch.js': 'function setup() { createCanvas(4, 4); background(GREY); }',
  });
  await run('export art/one --to p5 --out exported', { cwd: book });
  await run('render art/one exported --out out', { cwd: book });
  for (const name of ['one', 'exported'])
    expect(decode(readFileSync(join(book, `out/${name}.png`))).data[0]).toBe(77);
  expect(readFileSync(join(book, 'exported/index.html'), 'utf8')).toContain(
    '<script defer src="shared/grey%20tones.js" >',
  );
});

test('a size that is chosen replaces its own', async () => {
  await run('render hills --size 20x10 --time 0.1 --out sized.png');
  const { width, height, data } = pictureAt('sized.png');
  expect([width, height, data[1]]).toEqual([20, 10, 7]);
  expect((await run('render hills --time 1 --frame 2 --out a.png')).stderr).toContain('a time or a frame');
});

test('it is verified in a sketchbook, as the CPU side and as the GPU side', async () => {
  const { results } = await run('verify --json');
  expect(results).toMatchObject([
    { name: 'hills', verdict: 'match', checks: 4 },
    { name: 'ramp', verdict: 'match', edges: 24 },
  ]);
});

test('a port that is right only in the first frame fails, and the frame is named', async () => {
  const { status, results } = await run('verify outside/slow.frag --reference outside/saved.zip --json');
  expect(status).toBe(1);
  expect(results[0].command).toContain(`--frame ${results[0].state.frame}`);
});

test('a WEBGL project is checked against a reference, and is no pass without one', async () => {
  const { results } = await run('verify shaders/ramp --reference outside/fat.js --sweep 0 --json');
  expect(results).toMatchObject([{ name: 'ramp', verdict: 'mismatch' }]);
  const alone = await run('verify shaders/ramp outside/saved.zip');
  expect(alone.status).toBe(2);
  expect(alone.stderr).toMatch(/no CPU side[\s\S]*Not ported yet/);
});

test('new starts its shader, with its controls declared', async () => {
  const book = folderWith({ 'sketches/hills.js': HILLS });
  expect(await run('new hills', { cwd: book })).toMatchObject({ status: 0 });
  const shader = readFileSync(join(book, 'shaders/hills.frag'), 'utf8');
  for (const line of ['#include "p5.glsl"', 'uniform float u_zoom;', 'uniform float u_gain;'])
    expect(shader).toContain(line);
});

test('the config file takes a folder and a frame', async () => {
  const { results } = await run('verify --config outside/list.json --json');
  expect(results).toMatchObject([{ verdict: 'match', state: { frame: '30' } }]);
});

test('bench times its draw, once however many threads there are', async () => {
  const { results } = await run('bench outside/saved.zip shaders/ramp --json');
  expect(results).toMatchObject([
    { backend: 'cpu', threads: 1, width: 48 },
    { backend: 'gpu', width: 40 },
  ]);
  for (const { medianMs } of results) expect(medianMs).toBeGreaterThan(0);
});

test('its shader is exported, and keeps moving', async () => {
  expect(await run('export hills --to shadertoy --out toy.glsl')).toMatchObject({ status: 0 });
  const { results } = await run('verify toy.glsl --reference sketches/hills.js --sweep 0 --json');
  expect(results[0].verdict).toBe('match');
});

describe('its p5 export', () => {
  const sketch = `${HILLS.replace('updatePixels();', 'updatePixels(); noLoop();').replace('millis() / 1000', 'loaded.z')}
    let loaded;
    function preload() { loaded = loadJSON('data:application/json,{"z":0.25}'); }`;
  const cwd = folderWith({
    ...below('sketches/hills', { 'index.html': PAGE, 'sketch.js': sketch }),
    'shaders/hills.frag': hills('0.25'),
  });

  test('paints both sides offline, from its seed, with preload, and as its slider is moved', async () => {
    await run('export hills --to p5 --seed 9 --out away', { cwd });
    const page = await (await sharedBrowser()).newPage({ offline: true });
    await page.goto(String(pathToFileURL(join(cwd, 'away/index.html'))));
    const painted = () =>
      page.evaluate(() =>
        [...document.querySelectorAll('canvas.p5Canvas')].map((canvas) => {
          const copy = new OffscreenCanvas(48, 32).getContext('2d');
          copy.drawImage(canvas, 0, 0);
          return [...copy.getImageData(0, 0, 48, 32).data];
        }),
      );
    // Green is the frame, which only the page moves on.
    const bothShow = async (zoom: number, frame: number) => {
      await run(`render hills --seed 9 --set zoom=${zoom} --out a.png`, { cwd });
      const wanted = decode(readFileSync(join(cwd, 'a.png'))).data.map((byte, at) =>
        at % 4 === 1 ? frame : byte,
      );
      const isWanted = (bytes: number[]) =>
        bytes.every((byte, at) => Math.abs(byte - wanted[at]) <= Number(at % 4 === 0));
      await eventually(async () => (await painted()).map(isWanted)).toEqual([true, true]);
    };
    await bothShow(8, 1);
    await page.locator('input').fill('13');
    await page.evaluate('redraw()');
    await bothShow(13, 2);
    await page.close();
  });

  test('opens again as the same two twins', async () => {
    await run('export hills --to p5 --out hills.zip', { cwd });
    const file = new File([readFileSync(join(cwd, 'hills.zip'))], 'hills.zip');
    const { drafts } = await projectsAmong([{ path: file.name, file }]);
    expect(drafts).toMatchObject([{ code: { cpu: sketch, shader: hills('0.25') } }]);
  });
});
