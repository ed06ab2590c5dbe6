// Pictures as inputs, in Node.
import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { wholeOf } from '../../src/core/region.ts';
import { checked } from '../../src/hosts/node/files/json.ts';
import { requestOf, SETTINGS_SCHEMA } from '../../src/hosts/node/requests/settings.ts';
import { random } from '../../src/library/hash.ts';
import { formatFile } from '../../src/tools/drafts/file.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { findingFrom, jobWith, paintJob, sceneFor, verifyJob } from '../support/shaders.ts';

const session = useSession();

const SHOWS = `uniform sampler2D u_photo; uniform vec2 u_resolution;
void main() { gl_FragColor = texture2D(u_photo, gl_FragCoord.xy / u_resolution); }`;
/** Hard edges everywhere, and every alpha. */
const NOISE = {
  width: 7,
  height: 5,
  data: Uint8Array.from({ length: 140 }, (_, at) => 256 * random(at, 0, 1)),
};
const set = { photo: 'noise.png' };
const withNoise = (files, fields = {}) =>
  jobWith({ ...files, 'noise.png': encode(NOISE) }, { set, ...fields });

test("a loop's texture() matches the shader's far inside the tolerance, and a table beside it stays unblended", async () => {
  const files = sketchFiles(
    'a',
    `params: { photo: { type: 'image' } }, presets: { other: {} },
    prepare: (u) => ({ cells: lib.fillTable(lib.makeTable(u.photo.width, 1), (column) => column % 2) }),
    pixel(x, y, u) {
      const [r, g] = lib.texture(u.photo, x / 61 - 0.2, y / 53 - 0.2);
      return [r, g, Math.floor((x * 7) / u.width) % 2, lib.coverAt(u.photo, x, y, u.width, u.height)[3] * u.photo.height / 5];
    }`,
    `#include "picture.glsl"
    uniform sampler2D u_photo, u_cells; uniform vec2 u_resolution, u_photoResolution;
    void main() {
      vec2 p = gl_FragCoord.xy;
      float alpha = coverAt(u_photo, p, u_resolution).a * u_photoResolution.y / 5.0;
      fragColor = vec4(texture(u_photo, p / vec2(61, 53) - 0.2).rg, texture(u_cells, p / u_resolution).r, alpha);
    }`,
  );
  const report = await verifyJob(session, withNoise(files, { size: '98x80', sweep: 0, preset: 'other' }));
  expect(report).toMatchObject({ verdict: 'match', edges: 0, findings: [], state: { set } });
  expect(report.maxError).toBeLessThan(1e-4);
});

test('a picture repeats on both sides for Shadertoy', async () => {
  const files = {
    'a.frag': 'void mainImage(out vec4 o, vec2 p) { o = textureLod(iChannel0, p / 9.0 - 1.0, 0.0); }',
    'a.js': `import { texture } from 'diptych'; export default (x, y, u) => texture(u.iChannel0, x / 9 - 1, y / 9 - 1);`,
  };
  const job = withNoise(files, { reference: { file: 'a.js' }, set: { iChannel0: 'noise.png' }, sweep: 0 });
  expect(await verifyJob(session, job)).toMatchObject({ verdict: 'match', edges: 0 });
  await expect(verifyJob(session, { ...job, set: {} })).rejects.toThrow(/was given no picture/);
});

test('pixels in memory start at the top row, as their file does', async () => {
  const paint = (photo) => {
    const job = jobWith({ 'a.frag': SHOWS });
    return paintJob(session, {
      ...job,
      ...requestOf(job.target, checked(SETTINGS_SCHEMA, { size: '1x2', set: { photo } }), undefined),
    });
  };
  const column = { width: 1, height: 2 };
  const rgba = Uint8Array.of(255, 255, 255, 255, 0, 0, 0, 255);
  const forms = [rgba, Uint16Array.of(65535, 0), Float32Array.of(1, 1, 1, 0, 0, 0)];
  for (const photo of [...forms.map((data) => ({ ...column, data })), encode({ ...column, data: rgba })])
    expect([...(await paint(photo))].map((value) => Math.round(value * 1e4) / 1e4 + 0)).toEqual([
      0, 0, 0, 1, 1, 1, 1, 1,
    ]);

  const refusalOf = async (width, length) =>
    (await findingFrom(paint({ width, height: 1, data: new Uint8Array(length) }))).message;
  expect(await refusalOf(2, 4)).toMatch(/photo \(in memory\).*1, 3 or 4 numbers a pixel, not 4/);
  expect(await refusalOf(4097, 4097)).toMatch(/It is 4097x1, and a sampler takes up to 4096/);
});

test('a program is sent a picture once, from its bottom row', async () => {
  const program = `let photo, sent = 0;
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const [word, name, ...numbers] = line.split(' ');
      if (word === 'set' && name === 'photo') [photo, sent] = [numbers, sent + 1];
      if (word === 'set' || word === 'points') return;
      const at = 2 + 4 * (Math.floor(name) * photo[0] + Math.floor(word));
      console.log(sent === 1 ? photo.slice(at, at + 4).join(' ') : 'twice');
    });`;
  const fields = { reference: { command: 'node a.cjs' }, size: '7x5', sweep: 2 };
  const report = await verifyJob(session, withNoise({ 'a.frag': SHOWS, 'a.cjs': program }, fields));
  expect(report).toMatchObject({ failures: 0, checks: 3 });
});

test("a p5 sketch's picture is its own file or the one that is set, with the same pixels as its shader's", async () => {
  const own = encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });
  const sketch = `const params = { photo: 'own.png', saveAs: 'out.png' };
    async function setup() {
      const photo = await loadImage(params.photo);
      createCanvas(7 * photo.width, 5 * photo.height);
      image(photo, 0, 0, width, height);
    }`;
  const files = { 'a.frag': SHOWS, 'a.js': sketch, 'own.png': own };
  for (const given of [{}, set]) {
    const job = withNoise(files, { reference: { file: 'a.js' }, size: undefined, set: given, sweep: 0 });
    const scene = await sceneFor(session, job);
    expect(Object.keys(scene.pair.info.params)).toEqual(['photo', 'resolution']);
    expect(scene.inputs.photo.width).toBe(given.photo ? 7 : 1);
    const [cpu, gpu] = await Promise.all(
      ['cpu', 'gpu'].map((side) => painterOf(session, side, scene).paint(wholeOf(scene.state))),
    );
    expect(Math.max(...cpu.map((value, at) => Math.abs(value - gpu[at])))).toBeLessThan(0.51 / 255);
  }
});

test('p5 reads back the very bytes that the shader has, at every alpha', async () => {
  const data = Uint8Array.from({ length: 4 * 256 * 256 }, (_, at) => ((at & 3) === 3 ? at >> 10 : at >> 2));
  const sketch = `const params = { photo: { type: 'image' } };
    async function setup() {
      createCanvas(256, 256);
      const photo = await loadImage(params.photo);
      photo.loadPixels();
      loadPixels();
      pixels.set(photo.pixels.slice(0, pixels.length).map((byte, at) => (at % 4 === 3 ? 255 : 85 * (byte % 4))));
      updatePixels();
    }`;
  const shader = SHOWS.replace(
    /= (texture2D.*\));/,
    '= vec4(mod(floor($1.rgb * 255.0 + 0.5), 4.0) / 3.0, 1);',
  );
  const files = { 'a.frag': shader, 'a.js': sketch, 'all.png': encode({ width: 256, height: 256, data }) };
  const job = jobWith(files, {
    reference: { file: 'a.js' },
    size: undefined,
    set: { photo: 'all.png' },
    sweep: 0,
  });
  expect(await verifyJob(session, job)).toMatchObject({ failures: 0, mismatches: 0, edges: 0 });
});

test('a blur gives the same picture in one pass as in two', async () => {
  const [two, one] = await Promise.all(
    ['two', 'one'].map(async (passes) => {
      const scene = await sceneOf(session, 'blur', { size: '40x30', set: { passes, clear: '0' } });
      return painterOf(session, 'cpu', scene).paint(wholeOf(scene.state));
    }),
  );
  expect(Math.max(...two.map((value, at) => Math.abs(value - one[at])))).toBeLessThan(1e-6);
});

test("a draft's file paints from the picture that it carries, and from no file that it merely names", async () => {
  const draft = { title: 'A', code: { cpu: '', shader: SHOWS }, query: 'u.photo=noise.png' };
  const jobOf = (more, set = {}) =>
    withNoise({ 'a.diptych.json': formatFile([{ draft: { ...draft, ...more } }]) }, { set });
  const pictures = { 'noise.png': Buffer.from(encode(NOISE)).toString('base64') };
  expect(await paintJob(session, jobOf({ pictures }))).toEqual(await paintJob(session, jobOf({}, set)));
  await expect(paintJob(session, jobOf({}))).rejects.toThrow(/picture noise.png, and does not carry it/);
});

test.each([
  [`params: { photo: { type: 'image', default: 'cat.png' } }`, /params.photo.default: Leave this out/],
  [
    `params: { photo: { type: 'image' } }, presets: { cat: { photo: 'cat.png' } }`,
    /presets.cat: photo: Leave this out/,
  ],
])('a sketch that could not be published with its picture is told so: %s', async (fields, message) => {
  const folder = folderWith(sketchFiles('a', `${fields}, pixel: () => 0`, 'void main() {}'));
  await expect(session.load(join(folder, 'sketches/a.ts'))).rejects.toThrow(message);
});
