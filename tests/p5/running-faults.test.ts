// What goes wrong in a sketch is told at its file and line, and what cannot run is refused by name.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { shareBrowser } from '../support/session.ts';
import { drawProject, faultOf, pageWith, pngOf, projectOf, RED, toldBy } from './running.ts';

const inSetup = (code: string) => `async function setup() {\n${code}\n}`;
const twoScripts = (first: string, second: string) => ({
  'index.html': pageWith(['lib/first.js', 'sketch.js']),
  'lib/first.js': first,
  'sketch.js': second,
});
const SHADE = "createCanvas(2, 2, WEBGL); filter(await loadFilterShader('tint.frag'));";

test.each([
  ['of syntax', twoScripts('\nlet a = ;', inSetup('')), /first\.js:2: Unexpected token$/],
  ['at the top level', twoScripts('\n\nnone();', inSetup('')), /^lib\/first\.js:3: none is not defined$/],
  [
    'that p5 throws',
    twoScripts('function f() {\n box(); }', inSetup('f();')),
    /^lib\/first\.js:2: box\(\) is only/,
  ],
  ['in draw', 'function draw() {\n if (frameCount === 3) null.x; }', /^sketch\.js:2: Cannot read/],
  ['in a timer', inSetup('setTimeout(() => {\n null.x; }, 20);'), /^sketch\.js:3: Cannot read/],
  [
    'that nobody awaits',
    'function draw() { if (frameCount === 3) f(); }\nasync function f() { null.x; }',
    /^sketch\.js:2: Cannot/,
  ],
  [
    "in a load's callback",
    { 'a.png': pngOf(RED), 'sketch.js': inSetup("loadImage('a.png', () => {\n null.x; });") },
    /^sketch\.js:3: Cannot read/,
  ],
  [
    'of a missing file',
    {
      'cat.png': pngOf(RED),
      'sketch.js': "function preload() {\n loadImage('Cat.PNG'); }\nfunction setup() {}",
    },
    /^sketch\.js:2: There is no file Cat\.PNG in the project\. Did you mean cat\.png\?$/,
  ],
  [
    'of a missing filter',
    inSetup(SHADE),
    /^sketch\.js:2: There is no file tint\.frag in the project\. Give the folder/,
  ],
  [
    'of a broken picture',
    { 'a.png': 'text', 'sketch.js': inSetup("await loadImage('a.png');") },
    /^sketch\.js:2: a\.png could not be loaded/,
  ],
  [
    "in a shader's file",
    {
      'sketch.js': inSetup(SHADE),
      'tint.frag': 'precision highp float;\r\n\r\nvoid main() {\r\n  gl_FragColor = vec4(none);\r\n}',
    },
    /^tint\.frag:4: A shader does not compile: 'none' : undeclared identifier$/,
  ],
  [
    "in a shader's string",
    inSetup('filter(createFilterShader(`precision highp float;\nvoid main() {\n  float a = 1.0\n}`));'),
    /^sketch\.js:5: A shader does not compile: '}'/,
  ],
  [
    'of a name declared twice',
    twoScripts('let a;', `\nlet a;${inSetup('')}`),
    /^sketch\.js:2: .*'a' has already been declared/,
  ],
  [
    "of a name that is p5's",
    twoScripts('\nvar scale = 2;', inSetup('')),
    /^lib\/first\.js:2: p5 2 has its own scale\./,
  ],
])('an error %s has its file and line', async (_, sketch, message) => {
  expect(await faultOf(sketch, 3)).toMatch(message);
});

test.each([
  [
    'sound',
    "function preload() {\n loadSound('a.mp3'); }\nfunction setup() {}",
    /^sketch\.js:2: The sketch uses loadSound\(\), and sound/,
  ],
  [
    'a function of 1.x',
    inSetup('curveVertex(0, 0);'),
    /^sketch\.js:2: p5 2 has no curveVertex\(\)\. Write splineVertex/,
  ],
  [
    'another library',
    {
      'index.html': pageWith(['https://cdn.example/matter.min.js', 'sketch.js']),
      'sketch.js': inSetup('Matter.run();'),
    },
    /^sketch\.js:2: Matter is not defined\. Its page loads matter\.min\.js/,
  ],
  [
    "a script above the project's folder",
    { 'index.html': pageWith(['../shared/tools.js', 'sketch.js']), 'sketch.js': inSetup('tools.run();') },
    /^sketch\.js:2: tools is not defined\. Its page loads shared\/tools\.js, which the project's folder does not have/,
  ],
  [
    'a module',
    { 'index.html': '\n<script type="module" src="a.js"></script>' },
    /index\.html:2: .* is a module/,
  ],
  ['no canvas', inSetup('noCanvas();'), /^sketch\.js: The sketch has no canvas/],
  ['a vast canvas', inSetup('createCanvas(1e5, 1);'), /^sketch\.js:2: A canvas takes 1 to \d+ pixels a side/],
])('%s is refused by name', async (_, sketch, message) => {
  expect(await faultOf(sketch)).toMatch(message);
});

test('an instance and its layers refuse the same, and leave the names free', async () => {
  const told = await toldBy(`function sort() { return 'own'; }
    new p5((p) => { p.setup = () => tell([sort(), typeof loadSound, ...[
      () => p.createCapture(), () => p.createVideo('a.mp4'), () => p.loadSound(), () => new p5.Oscillator(),
      () => p.append([], 1), () => p.createGraphics(1, 1).bezierVertex(0, 0, 1, 1, 2, 2),
    ].map((call) => { try { call(); } catch ({ message }) { return message; } })]); });`);
  const parts = [
    'own',
    'undefined',
    'a camera',
    'a video',
    'sound',
    'p5.Oscillator',
    'list.push',
    'takes one point',
  ];
  expect(told).toEqual(parts.map((part) => expect.stringContaining(part)));
});

test('nothing is fetched', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}/a`;

  const refusal = `sketch.js:2: Nothing is fetched, so ${address} cannot be loaded. Put the file in the project.`;
  expect(await faultOf(inSetup(`loadJSON('${address}', () => {}, () => {});`))).toBe(refusal);
  expect(await faultOf(inSetup(`image(createImg('${address}', ''), 0, 0, 1, 1);`))).toBe(refusal);
  const told = await toldBy({
    'index.html': pageWith(
      [address, 'sketch.js'],
      `<img src="${address}"><link rel="stylesheet" href="${address}">`,
    ),
    'a.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><image href="${address}"/></svg>`,
    'sketch.js': inSetup(`await loadImage('a.svg');
      const fails = (open) => new Promise((resolve) => { open().onerror = resolve; }).then(() => true, () => true);
      tell(await Promise.all([
        fails(() => new WebSocket('${address.replace('http', 'ws')}')), fails(() => new EventSource('${address}')),
        fails(() => importScripts('${address}')), import('${address}').catch(() => true),
      ]));`),
  });
  expect(told).toEqual([true, true, true, true]);
  expect(connections).toBe(0);
});

test('an endless loop is stopped, and a new run draws', async () => {
  await shareBrowser();
  let page: Page;
  const device = new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, async (opened) => {
    page = opened;
  });
  onTestFinished(() => device.close());
  const project = projectOf("function draw() { background('red'); while (frameCount > 1); }");
  await drawProject(project, 1, {}, device);
  // This page's time limits now run out at once.
  await page.evaluate('{ const real = setInterval; setInterval = (tick) => real(tick, 20); }');
  await expect(drawProject(project, 2, {}, device)).rejects.toThrow(/^sketch\.js: .*endless loop/);
  expect((await drawProject(project, 1, {}, device)).at(0)).toEqual(RED);
});
