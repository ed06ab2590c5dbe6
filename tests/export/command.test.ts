import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ImageMagick, initializeImageMagick } from '@imagemagick/magick-wasm';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { applyChoices } from '../../src/core/state/choices.ts';
import { readRecipe } from '../../src/tools/drafts/recipe.ts';
import { inProcess } from '../support/cli.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { useSession } from '../support/session.ts';
import { make, unzipped } from './jobs.ts';

const session = useSession();
const cwd = folderWith({
  ...sketchFiles(
    'hill',
    `stages: { height: { range: [0, 1024], about: '' }, across: { range: [0, 64], about: '' } },
    pixel(x, y) { lib.stage('height', y - 0.5); lib.stage('across', x - 0.5); return 1; }`,
    'void main() { fragColor = vec4(1); }',
  ),
  // Opaque white meets black in the top row, and in the bottom row opaque red meets a green that is not there.
  ...sketchFiles(
    'edge',
    `pixel: (x, y) => (y > 1 ? (x < 1.25 ? 2 : x < 2 ? -1 : 0.5) : x < 1.25 ? [1, 0, 0, 1] : [0, 1, 0, 0])`,
    `void main() {
      vec2 p = gl_FragCoord.xy;
      fragColor = p.y > 1.0 ? vec4(vec3(p.x < 1.25 ? 2.0 : p.x < 2.0 ? -1.0 : 0.5), 1) : p.x < 1.25 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 0);
    }`,
  ),
  ...sketchFiles(
    'dial',
    `params: { level: { type: 'number', default: 0, min: 0, max: 1 } },
    pixel: (x, y, u) => [u.level, u.seed / 255, y > 1 ? u.time : 0]`,
    '',
  ),
  'dots.js':
    'const params = {\n  grey: 10, // 0..255\n};\nfunction setup() { createCanvas(8, 8); }\nfunction draw() { background(params.grey, frameCount, 0); }',
  'sums.js': `const params = {
      early: 1, // 0..9
      late: 1, // 0..9
    };
    let sum = 0, start, slider;
    function setup() { createCanvas(8, 8); start = params.early; slider = createSlider(0, 9, 0); }
    function draw() { sum += params.late + slider.value(); background(sum, start, 10 * mouseX + pmouseX); }`,
  'bare.frag': 'uniform float u_level; void main() { gl_FragColor = vec4(u_level, 0, 0, 1); }',
  ...sketchFiles('green', 'pixel: () => [0, 1, 0]', 'void main() { fragColor = vec4(0, 1, 0, 1); }'),
});
const run = (words: string) => inProcess(['export', ...words.split(' ')], { cwd });
const read = (path: string) => readFileSync(join(cwd, path));
const sketch = (id: string) => join(cwd, `sketches/${id}.ts`);

test('a png is the rendered picture, and its recipe gives the state back', async () => {
  const flags = '--size 40x30 --seed 9 --time 1.5 --preset lava --set gain=0.3 --stage sum';
  expect(await run(`fbm --to png --out pictures ${flags}`)).toMatchObject({ status: 0, stderr: '' });
  await inProcess(`render fbm --out rendered.png ${flags}`.split(' '), { cwd });
  expect(decode(read('pictures/fbm.png')).data).toEqual(decode(read('rendered.png')).data);

  const { id, choices } = readRecipe(read('pictures/fbm.png'));
  const state = applyChoices((await session.load(id)).info, choices);
  expect(state).toMatchObject({ width: 40, height: 30, seed: 9, time: 1.5, stage: 'sum' });
  expect(state.values).toMatchObject({ style: 'ridged', gain: 0.3 });
});

describe('a print', () => {
  test.each(['cpu', 'simd', 'gpu'])(
    'is the mean of the light and of the alpha in a pixel, on %s',
    async (backend) => {
      await run(`edge --to png --size 3x2 --samples 16 --backend ${backend} --out edge.png`);
      // A quarter of white's light is 137 in sRGB.
      expect([...decode(read('edge.png')).data].join(' ')).toBe(
        '255 255 255 255 137 137 137 255 128 128 128 255 255 0 0 255 255 0 0 64 0 255 0 0',
      );
      await inProcess(`render edge.png --backend ${backend} --out again.png`.split(' '), { cwd });
      expect(decode(read('again.png')).data).toEqual(decode(read('edge.png')).data);
    },
  );

  test('says its resolution and that it is sRGB, which a height map is not', async () => {
    const written = async (words: string) => {
      await run(`green ${words} --out print.png`);
      return [
        decode(read('print.png'), { checkCrc: true }).resolution,
        read('print.png').includes('\0\0\0\x01sRGB'),
      ];
    };
    expect(await written('--to png --size 4 --dpi 150')).toEqual([{ x: 5906, y: 5906, unit: 1 }, true]);
    expect(await written('--to png --size 2550x3300')).toEqual([{ x: 11811, y: 11811, unit: 1 }, true]);
    expect(await written('--to heightmap --size 4')).toEqual([undefined, false]);
  });

  test('as PFM keeps floats past 0..1, and serves as a reference', async () => {
    const { stderr } = await inProcess('render edge --size 3x2 --out edge.PFM'.split(' '), { cwd });
    expect(stderr).toBe('note: edge is partly transparent, and a PFM has no alpha.\n');
    const floats = Float32Array.of(1, 0, 0, 0, 1, 0, 0, 1, 0, 2, 2, 2, -1, -1, -1, 0.5, 0.5, 0.5);
    expect(read('edge.PFM')).toEqual(
      Buffer.concat([Buffer.from('PF\n3 2\n-1.0\n'), Buffer.from(floats.buffer)]),
    );

    const magick = createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm');
    await initializeImageMagick(readFileSync(magick));
    const bytes = ImageMagick.read(read('edge.PFM'), (image) =>
      image.getPixels((pixels) => pixels.toByteArray(0, 0, 3, 2, 'RGB').join()),
    );
    expect(bytes).toBe('255,255,255,0,0,0,128,128,128,255,0,0,0,255,0,0,255,0');

    await run('fbm --to pfm --size 24x16 --backend gpu --out fbm.pfm');
    const { results } = await inProcess('verify fbm --size 24x16 --reference fbm.pfm --json'.split(' '), {
      cwd,
    });
    expect(results[0]).toMatchObject({ verdict: 'exact', maxError: 0 });
  });
});

test("frames are numbered, replace their own, and never mix with a longer export's or replace a person's", async () => {
  const frames = (words: string) => run(`dial --to frames --size 1x2 --fps 5 --out film ${words}`);
  const colours = () =>
    readdirSync(join(cwd, 'film'))
      .filter((name) => name !== '.diptych-export')
      .map((name) => `${name} ${decode(read(`film/${name}`)).data.slice(0, 3)}`);
  await frames('--duration 0.4');
  expect((await frames('--duration 0.6 --vary level=1..0.2 --vary seed=5..9')).status).toBe(0);
  const wanted = ['dial-00000.png 255,5,0', 'dial-00001.png 153,7,51', 'dial-00002.png 51,9,102'];
  expect(colours()).toEqual(wanted);

  expect((await frames('--duration 0.4')).stderr).toMatch(/from dial-00002.png on would be left over/);
  expect(colours()).toEqual(wanted);
  writeFileSync(join(cwd, 'film/dial-00001.png'), 'retouched');
  expect((await frames('--duration 0.6')).stderr).toMatch(/your own dial-00001.png\./);
  expect(String(read('film/dial-00001.png'))).toBe('retouched');

  await run('dots.js --to frames --duration 0.1 --vary grey=0..200 --out dots.zip');
  const zipped = Object.entries(await unzipped(read('dots.zip')));
  expect(zipped.map(([name, bytes]) => `${name} ${decode(bytes).data.slice(0, 2)}`)).toEqual([
    'dots/dots-00000.png 0,1',
    'dots/dots-00001.png 100,3',
    'dots/dots-00002.png 200,5',
  ]);
});

test.each([
  ['late=1..3 --vary mouse=1,0..3,0', '1,1,11 3,1,21 6,1,32'],
  ['slider=0..4', '1,1,0 4,1,0 9,1,0'],
  ['late=1..3 --vary frame=2..2', '2,1,0 4,1,0 6,1,0'],
  ['early=1..3', '1,1,0 2,2,0 3,3,0'],
])('a p5 sketch runs on while %s varies, unless it has set itself up by that', async (vary, wanted) => {
  await run(`sums.js --to frames --fps 60 --duration 0.05 --vary ${vary} --out sums.zip`);
  const frames = Object.values(await unzipped(read('sums.zip')));
  expect(frames.map((bytes) => decode(bytes).data.slice(0, 3)).join(' ')).toBe(wanted);
});

test("a shader file's uniform varies, and is not called unset", async () => {
  const { stderr } = await run(
    'bare.frag --to frames --size 1 --duration 0.1 --vary u_level=0..0.8 --out bare',
  );
  const reds = [0, 1, 2].map((frame) => decode(read(`bare/bare-0000${frame}.png`)).data[0]);
  expect([stderr, ...reds]).toEqual(['', 0, 102, 204]);
});

test('a contact sheet has each picture in reading order, over words of its own', async () => {
  expect((await run('dial --to sheet --size 80x4 --vary seed=7..9 --out sheets')).stderr).toBe('');
  const { width, height, data } = decode(read('sheets/dial-sheet.png'), { checkCrc: true });
  const area = (left, top, rows) =>
    Array.from({ length: rows }, (_, row) => [
      ...data.subarray(((top + row) * width + left) * 4).slice(0, 320),
    ]).flat();
  expect([width, height]).toEqual([184, 72]);
  const corners = [
    [8, 8],
    [96, 8],
    [8, 44],
    [96, 44],
  ];
  const pictures = corners.map(([left, top]) => [...new Set(area(left, top, 4))]);
  expect(pictures).toEqual([
    [0, 7, 255],
    [0, 8, 255],
    [0, 9, 255],
    [247, 255],
  ]);
  const labels = corners.map(([left, top]) => area(left, top + 4, 24));
  expect(labels.map((label) => Math.min(...label) < 100)).toEqual([true, true, true, false]);
  expect(new Set(labels.map(String)).size).toBe(4);

  expect((await run('green --to sheet --size 4 --count 2 --out alike.png')).stderr).toBe(
    'note: All the pictures are alike, from seed=1 to seed=2.\n',
  );
});

describe('a height map', () => {
  const levels = async (id, choices) => [
    ...decode((await make(session, 'heightmap', sketch(id), { size: '2x2', ...choices })).bytes).data,
  ];

  test('takes the height stage, or the chosen one, or the luminance', async () => {
    expect(await levels('hill')).toEqual([64, 64, 0, 0]);
    expect(await levels('hill', { stage: 'across' })).toEqual([0, 1024, 0, 1024]);
    expect(await levels('green')).toEqual(Array(4).fill(Math.round(0.7152 * 65535)));
  });

  test('as RAW is 513 a side, little-endian, from the bottom row', async () => {
    expect((await run('hill --to heightmap --out Hill.RAW')).status).toBe(0);
    const raw = read('Hill.RAW');
    expect(raw.length).toBe(513 * 513 * 2);
    expect([0, 1, 512].map((row) => raw.readUInt16LE(2 * 513 * row))).toEqual([0, 64, 32768]);
  });
});

describe('a project', () => {
  test('goes into a zip', async () => {
    await run('green --to p5 --out green.zip');
    expect(Object.keys(await unzipped(read('green.zip'))).sort()).toEqual(
      ['index.html', 'library.js', 'p5-license.txt', 'p5.min.js', 'shader.js', 'sketch.js'].map(
        (name) => `green/${name}`,
      ),
    );
  });

  test("replaces its own files, and never a person's", async () => {
    await run('green --to p5 --out project');
    writeFileSync(join(cwd, 'project/notes.txt'), 'mine');
    expect((await run('green --to p5 --out project --seed 5')).status).toBe(0);
    expect(String(read('project/sketch.js'))).toContain('seed: 5,');

    writeFileSync(join(cwd, 'project/sketch.js'), 'edited');
    const { status, stderr } = await run('hill --to p5 --out project');
    expect([status, stderr]).toEqual([2, expect.stringContaining('your own sketch.js')]);
    expect(['sketch.js', 'notes.txt'].map((name) => String(read(`project/${name}`)))).toEqual([
      'edited',
      'mine',
    ]);
    expect(String(read('project/shader.js'))).toContain('vec4(0, 1, 0, 1)');
  });
});

test.each([
  ['green --to gif --out no/a', /png, pfm, heightmap, video, frames, sheet, p5, shadertoy, qt/],
  ['green --to png --out no/a.jpg', /\.png, not to \.jpg/],
  ['green --to video --out no/a.mpeg4', /\.gif, not to \.mpeg4\. .* end it with \//],
  ['dots.js --to png --out no/a.png --samples 4', /A p5 sketch has no colours between its pixels/],
  ['green --to video --out no/a.gif --fps 60', /A GIF plays up to 50 frames a second/],
  ['dial --to frames --out no --vary level=0..2', /level takes a number from 0 to 1, not "2"/],
  ['green --to sheet --out no --size 4096 --count 25', /up to 16384 pixels a side, and 25 pictures/],
  ['green --to png --out no/a.png --fps 3', /--fps does not apply to png/],
  ['hill --to p5 --out no/a --stage height', /--stage does not apply to p5/],
  ['green --to video --out no/a.mp4 --duration 2s', /--duration takes a number/],
  ['green --to heightmap --out no/a.raw --size 512', /33, 65, 129, 257, 513, 1025, 2049, 4097, not 512x512/],
  ['green --to shadertoy --out shaders/green.frag', /This run reads shaders.green.frag/],
])('refuses %s', async (words, message) => {
  const { status, stderr } = await run(words);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(join(cwd, 'no'))).toBe(false);
  expect(readdirSync(join(cwd, 'shaders'))).toEqual(['dial.frag', 'edge.frag', 'green.frag', 'hill.frag']);
});
