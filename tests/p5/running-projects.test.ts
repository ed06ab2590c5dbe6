// A project's files, as people save them, and all that a sketch can load from them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { loadP5 } from '../../src/hosts/node/load/p5.ts';
import { folderWith } from '../support/files.ts';
import {
  BLUE,
  draw,
  drawnInPage,
  drawProject,
  GREEN,
  pageWith,
  pngOf,
  projectOf,
  RED,
  toldBy,
} from './running.ts';

const VERTEX = `attribute vec3 aPosition; varying vec2 place;
void main() { place = aPosition.xy; gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, 1.0); }`;
const FRAGMENT = `precision highp float; varying vec2 place; uniform float blue;
void main() { gl_FragColor = vec4(place, blue, 1.0); }`;

async function expectAsInPage(files) {
  const [{ bytes }, expected] = [await draw(files, 3), await drawnInPage(files)];
  expect(new Set(new Uint32Array(bytes.slice().buffer)).size).toBeGreaterThan(50);
  expect(bytes.length).toBe(expected.length);
  expect(bytes.filter((byte, at) => byte !== expected[at]).length).toBe(0);
}

test('shapes, pictures, fonts and filters are painted as in a page', () =>
  expectAsInPage({
    'index.html': pageWith(['tile.js', 'sketch.js'], '<img id="shown" src="two.png">'),
    'tile.js':
      'class Tile { show() { stroke(random(255), 0, 0); circle(random(99), 99 * noise(frameCount), 9); } }',
    'two.png': pngOf(RED, [0, 90, 200, 77]),
    'dot.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="9" cy="9" r="8" fill="teal"/></svg>',
    'fonts/mono.woff2': readFileSync(
      ownPath(
        'node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2',
      ),
    ),
    'sketch.js': `let two, dot, font;
      async function setup() {
        createCanvas(120, 120); randomSeed(3); noiseSeed(4); background(240);
        [two, dot, font] = await Promise.all([loadImage('two.png'), loadImage('dot.svg'), loadFont('fonts/mono.woff2')]);
      }
      function draw() {
        new Tile().show();
        if (frameCount < 3) return;
        push(); tint(255, 200, 0); image(two, 0, 0, 30, 10); pop();
        image(dot, 40, 0); image(select('#shown'), 70, 0, 20, 10);
        noStroke(); fill(0); text('plain', 5, 40);
        textFont(font, 20); text('loaded', 5, 60);
        textFont('italic bold 1.5em serif'); text('whole', 5, 85);
        const layer = createGraphics(20, 20); layer.rotate(0.3); layer.rect(5, 0, 10, 10); image(layer, 90, 90);
        filter(INVERT); noLoop();
      }`,
  }));

test('WEBGL, with its own shaders, a framebuffer and p5.strands, is painted as in a page', () =>
  expectAsInPage({
    'quad.vert': VERTEX,
    'quad.frag': FRAGMENT,
    'swap.frag': `precision highp float; varying vec2 vTexCoord; uniform sampler2D tex0;
      void main() { gl_FragColor = texture2D(tex0, vTexCoord).gbra; }`,
    'sketch.js': `new p5((p) => {
      let own, swap, stripes, layer;
      p.setup = async () => {
        p.createCanvas(64, 64, p.WEBGL); p.noStroke();
        own = await p.loadShader('quad.vert', 'quad.frag'); swap = await p.loadFilterShader('swap.frag');
        stripes = p.buildColorShader(({ p }) => { p.getFinalColor((colour) => [colour.r * 0.5, 1, 0, 1]); }, { p });
        layer = p.createFramebuffer();
      };
      p.draw = () => {
        layer.draw(() => { p.shader(own); own.setUniform('blue', 0.5); p.rect(0, 0, 1, 1); });
        p.image(layer, -32, -32);
        p.push(); p.shader(stripes); p.rotateY(0.5); p.box(20); p.pop();
        p.filter(swap); p.noLoop();
      };
      for (const name of ['frameCount', 'width', 'height', 'drawingContext'])
        Object.defineProperty(window, name, { get: () => p[name] });
      window.isLooping = () => p.isLooping();
    });`,
  }));

test('data is read by p5, by fetch and by XMLHttpRequest before the first frame, and in the order of asking', async () => {
  const told = await toldBy({
    'a.json': '{"n": 7}',
    'a.txt': '\ufeffone\r\ntwo',
    'a.csv': 'x,y\n1,2\n',
    'a.xml': '<zoo><pet legs="4">cat</pet></zoo>',
    'large.png': pngOf(...Array(8000).fill(RED)),
    '100%.png': pngOf(GREEN),
    'sketch.js': `const URL = 'a.json', seen = { order: [] };
      async function setup() {
        seen.p5 = [await loadJSON(URL), await loadStrings('./a.txt'), [...await loadBytes('a.csv')].length];
        seen.table = (await loadTable('a.csv', ',', 'header')).getNum(0, 'y');
        const pet = (await loadXML('a.xml')).getChildren('pet')[0];
        seen.xml = [pet.getNum('legs'), pet.getContent()];
        fetch('/a.json').then((response) => response.json()).then(({ n }) => { seen.fetched = n; });
        const request = new XMLHttpRequest();
        request.open('GET', URL); request.onload = () => { seen.requested = request.responseText; }; request.send();
        for (const src of ['large.png', '100%.png'])
          Object.assign(new Image(), { src, onload() { seen.order.push(this.width); } });
        loadImage('none.png', () => {}, () => { seen.missed = true; });
      }
      function draw() { tell(seen); }`,
  });
  expect(told).toEqual({
    p5: [{ n: 7 }, ['one', 'two'], 8],
    table: 2,
    xml: [4, 'cat'],
    fetched: 7,
    requested: '{"n": 7}',
    order: [8000, 1],
    missed: true,
  });
});

test("a folder and a zip, as the web editor and people's machines save them, are one project", async () => {
  const asOnWindows = (text: string) => strToU8(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  const files = {
    'index.html': asOnWindows(`<script src="https://cdn.example/npm/p5@2.0.5/lib/p5.js"></script>
      <script src="p5.sound.min.js"></script>
      <script defer src="mon%20dessin.js"></script>
      <script src="lib/d\u00e9but.js?v=2"></script>
      <script>const second = first + 1;</script>`),
    'p5.sound.min.js': strToU8('throw 1'),
    'lib/de\u0301but.js': asOnWindows('const first = 1;\n'),
    'mon dessin.js': asOnWindows(`const size = second;
      window.onload = async () => (await fetch('index.html'), new p5((p) => { p.setup = async () => {
        p.createCanvas(size, 1).parent('nowhere'); p.image(await p.loadImage('\u00e9t\u00e9 1.png'), 0, 0);
      }; }));`),
    'e\u0301te\u0301 1.png': pngOf(RED, BLUE),
  };
  const wrapped = Object.entries(files).flatMap(([name, bytes]) => [
    [`My sketch/${name}`, bytes],
    [`__MACOSX/My sketch/${name}`, new Uint8Array(4)],
  ]);
  const zip = zipSync(Object.fromEntries(wrapped), { level: 0 });
  // macOS leaves out the flag that says UTF-8, in each entry of the zip's directory.
  const unflagged = zip.slice();
  for (const { index } of strFromU8(zip, true).matchAll(/PK\cA\cB/g)) unflagged[index + 9] = 0;
  const zips = folderWith({ 'a.zip': zip, 'b.zip': unflagged });

  const [folder, ...others] = [folderWith(files), join(zips, 'a.zip'), join(zips, 'b.zip')].map((path) => ({
    ...loadP5(path, 'Test').code.project,
    prefix: '',
  }));
  expect(others).toEqual([folder, folder]);
  expect([...(await drawProject(folder)).bytes]).toEqual([...RED, ...BLUE]);
});

test('what preload loads is there in setup, as in p5 1.x', async () => {
  const told = await toldBy({
    'two.png': pngOf(RED, BLUE),
    'a.json': '{"n": 7}',
    'a.tsv': 'x\ty\n1\t2\n',
    'a.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n',
    'quad.vert': VERTEX,
    'quad.frag': FRAGMENT,
    'sketch.js': `let preloads = 0, setups = 0;
      function preload() {
        preloads++;
        two = loadImage('two.png'); wide = loadImage('two.png', (picture) => picture.resize(4, 1));
        data = loadJSON('a.json'); lines = loadStrings('a.tsv'); file = loadBytes('a.json');
        tables = [loadTable('a.tsv', 'tsv', 'header'), loadTable('a.tsv', 'header')];
        mesh = loadModel('a.obj'); own = loadShader('quad.vert', 'quad.frag');
      }
      function setup() {
        if (setups++) return;
        createCanvas(2, 2, WEBGL); noStroke(); model(mesh);
        two.loadPixels(); two.set(1, 0, color(0, 255, 0)); two.updatePixels();
        late = loadImage('two.png');
        new Promise((resolve) => loadImage('two.png', resolve)).then((picture) => { settled = picture; });
      }
      function draw() {
        setup(); shader(own); own.setUniform('blue', 1); rect(0, 0, 1, 1);
        tell([preloads, setups, two.get(1, 0), wide.width, late.width, settled.width, data, lines[1], file.bytes.length,
          tables.map((table) => table.getNum(0, 'y')), mesh.vertices.length, get(0, 0)[2]]);
      }`,
  });
  expect(told).toEqual([1, 2, GREEN, 4, 2, 2, { n: 7 }, '1\t2', 8, [2, 2], 3, 255]);
});

test('a copy of p5 is known whatever joins its name to its version, and a numbered sketch is not taken for one', async () => {
  const copies = ['p5-1.9.0.js', 'lib/p5_1.4.2.min.js', 'p5.v2.0.min.js'];
  const { at } = await draw({
    ...Object.fromEntries(copies.map((name) => [name, 'throw 1'])),
    'index.html': pageWith([...copies, 'p5_1.js']),
    'p5_1.js': "function setup() { background('red'); }",
  });
  expect(at(0)).toEqual(RED);
});

test('a uniform that is set before a loaded shader is first used is ignored, as in p5 1.x', async () => {
  const project = projectOf({
    'quad.vert': VERTEX,
    'quad.frag': FRAGMENT,
    'sketch.js': `function preload() { own = loadShader('quad.vert', 'quad.frag'); }
      function setup() { createCanvas(2, 2, WEBGL); noStroke(); }
      function draw() { own.setUniform('blue', 1); shader(own); rect(0, 0, 1, 1); }`,
  });
  const frames = [await drawProject(project, 1), await drawProject(project, 2)];
  expect(frames.map(({ at }) => at(0)[2])).toEqual([0, 255]);
});
