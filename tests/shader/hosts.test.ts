// A shader gets what its home tool would give it. For p5, that is asked of p5 itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { afterAll, describe, expect, test } from 'vitest';
import { p5Files } from '../../src/hosts/node/export-texts.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { diptych } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { largestGap, range } from '../support/picture.ts';
import { useSession } from '../support/session.ts';
import { jobWith, paintJob, verifyJob } from '../support/shaders.ts';

const session = useSession();
const [WIDTH, HEIGHT] = [8, 4];
/** Its rows differ, and its right half is half transparent. */
const PIXELS = range(WIDTH * HEIGHT).flatMap((i) => [200, i * 8, 40, i % WIDTH < 4 ? 255 : 128]);
const PICTURE = encode({ width: WIDTH, height: HEIGHT, data: Uint8Array.from(PIXELS) });
const first = async (files, fields) => [...(await paintJob(session, jobWith(files, fields))).subarray(0, 4)];

describe('p5', () => {
  const opening = launchBrowser(attemptsFor('swiftshader')[0]);
  afterAll(async () => (await opening).close());

  const shaderOf = (colour, picture = 'tex0') => `precision highp float;
    varying vec2 vTexCoord; uniform sampler2D ${picture}; uniform vec2 texelSize, canvasSize;
    void main() { gl_FragColor = ${colour}; }`;
  const VERTEX = `attribute vec3 aPosition; attribute vec2 aTexCoord; varying vec2 vTexCoord;
    void main() { vTexCoord = aTexCoord; gl_Position = vec4(aPosition.xy * 2.0 - 1.0, 0.0, 1.0); }`;

  /** The PNG that p5's canvas saves. */
  async function inP5(shader, mode, vertex?) {
    const page = await (await opening).newPage();
    await page.addScriptTag({ content: p5Files()['p5.min.js'] });
    const paint = ({ shader, mode, vertex, pixels, width, height }) =>
      new Promise((resolve) => {
        new p5((p) => {
          p.setup = () => {
            const canvas = p.createCanvas(width, height, mode);
            const picture = p.createImage(width, height);
            picture.loadPixels();
            picture.pixels.set(pixels);
            picture.updatePixels();
            p.noStroke();
            if (vertex) {
              const own = p.createShader(vertex, shader);
              p.shader(own);
              own.setUniform('tex0', picture);
              p.rect(0, 0, width, height);
            } else {
              p.image(picture, ...(mode === 'webgl' ? [-width / 2, -height / 2] : [0, 0]));
              p.filter(p.createFilterShader(shader));
            }
            resolve(canvas.elt.toDataURL());
          };
        });
      });
    const url = await page.evaluate(paint, {
      shader,
      mode,
      vertex,
      pixels: PIXELS,
      width: WIDTH,
      height: HEIGHT,
    });
    await page.close();
    return Buffer.from(url.split(',')[1], 'base64');
  }

  async function expectAsIn(saved, files) {
    const job = jobWith(
      { ...files, 'in.png': PICTURE, 'p5.png': saved },
      // p5 rounds the picture to bytes again once it has multiplied it.
      { reference: { file: 'p5.png' }, set: { tex0: 'in.png' }, size: undefined, tolerance: 1 / 255 },
    );
    expect(await verifyJob(session, job)).toMatchObject({ failures: 0, findings: [] });
  }

  describe.each(['p2d', 'webgl'])('a filter on a %s canvas', (mode) => {
    test.each([
      'texture2D(tex0, vTexCoord)',
      'vec4(texture2D(tex0, vTexCoord + vec2(0, texelSize.y)).rgb, 1)',
      'vec4(vTexCoord, texelSize.x + canvasSize.y / 8.0, 1)',
    ])('paints %s as p5 does', async (colour) => {
      await expectAsIn(await inP5(shaderOf(colour), mode), { 'a.frag': shaderOf(colour) });
    });
  });

  test('a shader with a vertex shader of its own is no filter', async () => {
    const shader = shaderOf('vec4(texture2D(tex0, vTexCoord).rg, vTexCoord.y, 1)');
    await expectAsIn(await inP5(shader, 'webgl', VERTEX), { 'a.frag': shader, 'a.vert': VERTEX });
  });
});

test.each([
  ['p5', 'vTexCoord', 'tex0'],
  ['Qt', 'qt_TexCoord0', 'source'],
])('%s multiplies a picture by its alpha, and a file gets it back straight', async (_, uv, name) => {
  const shader = `varying vec2 ${uv}; uniform sampler2D ${name}; void main() { gl_FragColor = texture2D(${name}, ${uv}); }`;
  const files = { 'a.frag': shader, 'in.png': PICTURE };
  const values = await paintJob(session, jobWith(files, { set: { [name]: 'in.png' }, size: '8x4' }));
  expect(values[7 * 4]).toBeCloseTo((200 / 255) * (128 / 255), 5);

  const cwd = folderWith(files);
  await diptych(`render a.frag --set ${name}=in.png --size 8x4 --backend simd --out out.png`.split(' '), {
    cwd,
  });
  expect(largestGap(decode(readFileSync(join(cwd, 'out.png'))).data, PIXELS)).toBe(0);
});

test("Shadertoy's iMouse tells where the button went down", async () => {
  const files = { 'a.glsl': 'void mainImage(out vec4 o, vec2 p) { o.rgb = iMouse.yzw; }' };
  expect(await first(files, { mouse: '3,5' })).toEqual([5, 0, 0, 1]);
  expect(await first(files, { mouse: '3, 5, pressed' })).toEqual([5, 3, 5, 1]);
});

test('a Shadertoy is compared as it is shown there, but for NaN', async () => {
  const verdictOf = async (value, pixel) => {
    const shader = `uniform float zero; void mainImage(out vec4 o, vec2 p) { o = vec4(${value}); }`;
    return (await verifyJob(session, jobWith({ 'a.glsl': shader }, { reference: { pixel } }))).verdict;
  };
  expect(await verdictOf('p.x - 8.0', (x) => Math.min(Math.max(x - 8, 0), 1))).toBe('exact');
  expect(await verdictOf('1.0 / zero', () => 7)).toBe('exact');
  expect(await verdictOf('zero / zero', () => 0)).toBe('mismatch');
});

test("glslCanvas gives a picture's size and the time of a frame, to the reference too", async () => {
  const shader = `uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution, u_gridResolution; uniform float u_delta, delta;
    void main() { gl_FragColor = vec4(u_tex0Resolution + u_gridResolution, u_delta * 60.0 + delta, 1); }`;
  const files = { 'a.frag': shader, 'in.png': PICTURE };
  const set = { tex0: 'in.png' };
  expect(await first(files, { set })).toEqual([WIDTH, HEIGHT, 1, 1]);
  const pixel = (_x, _y, u) => [...u.tex0Resolution, u.u_delta * 60];
  const { failures, findings } = await verifyJob(session, jobWith(files, { set, reference: { pixel } }));
  expect([failures, findings.map(({ message }) => /uniform (\w+)/.exec(message)[1])]).toEqual([
    0,
    ['u_gridResolution', 'delta'],
  ]);
});
