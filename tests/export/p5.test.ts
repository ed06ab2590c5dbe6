import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { libraryTexts, p5Files, sketchTexts } from '../../src/hosts/node/export-texts.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { readText } from '../../src/hosts/node/files/read.ts';
import { SketchFinder } from '../../src/hosts/node/files/sketch-finder.ts';
import { exportP5 } from '../../src/tools/export/p5/project.ts';
import { TAKEN_NAMES } from '../../src/tools/export/p5/taken-names.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { folderWith, sketchFiles, writeSketch } from '../support/files.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { expectEnginePixels, useP5Browser } from './run-p5.ts';

const session = useSession();
const run = useP5Browser();
const library = libraryTexts();
const p5 = p5Files();

const filesOf = (scene, target) =>
  exportP5(scene, sketchTexts(new SketchFinder().target(target).sketch), library);

async function expectSamePixels(target, choices = {}, extra = {}) {
  const scene = await sceneOf(session, target, { size: '48x32', ...choices });
  const files = filesOf(scene, target);
  const painted = await run(folderWith({ ...files, ...p5, ...extra }));
  await expectEnginePixels(session, scene, painted);
  return { files, ...painted };
}

test.each(FINISHED_SKETCHES)(
  '$id paints both halves as the engine does, offline and in silence',
  async ({ id }) => {
    const { info } = await session.load(id);
    if (info.buffers?.turns === 'once')
      return expect(expectSamePixels(id)).rejects.toThrow(/has named buffers/);
    const set = info.buffers ? { steps: String(Math.max(info.params.steps.min, 6)) } : {};
    const preset = Object.keys(info.presets).at(-1);
    const { files, noise } = await expectSamePixels(id, { preset, set, seed: '7', time: '1.3' });
    expect(noise).toEqual([]);
    expect(Object.values(files).join()).not.toMatch(/\bstage\(|#include|^import |^export /m);
  },
);

describe('the code', () => {
  test('reads as a p5 sketch, with its own comments and only the library that it uses', async () => {
    const files = filesOf(await sceneOf(session, 'fbm', { set: { gain: '0.3', low: '#102030' } }), 'fbm');
    for (const text of [
      'function setup() {',
      'function draw() {',
      'pixels[index] =',
      'createShader(',
      'gain: 0.3,',
    ])
      expect(files['sketch.js']).toContain(text);
    expect(files['sketch.js']).toContain('low: [16 / 255, 32 / 255, 48 / 255]');
    expect(files['sketch.js']).toContain('function pixel(x, y, u) {\n  // Add the layers.\n');
    expect(files['sketch.js']).not.toMatch(/presets|defineSketch|function hash/);
    expect(files['library.js']).toMatch(/function hash\(n\).*uint hash\(uint n\)/s);
    expect(files['library.js']).not.toContain('valueNoise');
  });

  test("runs with p5's full build, which the web editor uses, and takes none of its names", async () => {
    const full = readText(ownPath('node_modules/p5/lib/p5.js')).replaceAll(
      'await fetch(',
      'await Promise.reject(',
    );
    const globals = await (await expectSamePixels('wood', {}, { 'p5.min.js': full })).globals();
    expect(globals.length).toBeGreaterThan(500);
    expect(globals.filter((name) => !TAKEN_NAMES.includes(name))).toEqual([]);
  });

  test("takes in a sketch's neighbours, however they are imported and whatever their names", async () => {
    const folder = folderWith({
      ...sketchFiles(
        'test',
        '',
        `void main() { fragColor = vec4(0.2, 0.4, 0.6, 1.0); } // \`\${void main}\` \\ ok`,
      ),
      'sketches/test.ts': `import * as lib from 'diptych';
        import { mix as blend, stage as mark } from 'diptych';
        import tone, { top, unused } from '../parts/index.js';
        import data from './data.json';
        /** Gone with its type. */
        interface Gone { a: number }
        const TAU = 0.25, params = { TAU };
        function noise(n: number) { return n * params.TAU; }
        function draw(x: number, y: number) {
          const random = lib.random(x | 0, y | 0, 3);
          let n = 0;
          if (x > 3) mark('n', n); else n = 0.25;
          if (y > 3) { mark('n', n); }
          mark('n', n += 0.25);
          let m = n
          mark('n', m)
          ;[n, m] = [m / 2, n]
          return [noise(random) + n, blend(top, tone(x), 0.5), data.blue];
        }
        const base = { title: '</title><script>alert(1)</script>\\nthrow 1', stages: { n: { range: [0, 1], about: '' } }, pixel: draw };
        export default lib.defineSketch({ ...base });`.replaceAll('\n', '\r\n'),
      'sketches/data.json': '{ "blue": 0.5 }',
      'parts/index.ts': "export * from './tone';\nexport { default } from './tone';",
      'parts/tone.ts': `const TAU = [];
        for (let i = 0; i < 64; i++) TAU.push(i / 64);
        export const top = 0.75;
        export const unused = 1;
        export default (x: number) => TAU[x | 0];`,
    });
    const { files, noise } = await expectSamePixels(join(folder, 'sketches/test.ts'));
    expect(noise).toEqual([]);
    expect(files['sketch.js'] + files['library.js']).not.toMatch(/Gone/);
    expect(files['index.html']).not.toContain('<script>alert');
  });

  test('refuses a package by its name', async () => {
    const texts = { 'a.ts': "import n from 'simplex-noise';\nexport default { pixel: () => n };" };
    const scene = await sceneOf(
      session,
      writeSketch('pixel: () => 0', 'void main() { fragColor = vec4(0); }'),
    );
    expect(() => exportP5(scene, { entry: 'a.ts', texts }, library)).toThrow(/a\.ts:1: .*"simplex-noise"/);
  });
});

test("hands over tables, alpha and the uniforms that p5's setUniform drops", async () => {
  const target = writeSketch(
    `params: { tint: { type: 'colour', default: '#204060' } },
    *prepare() {
      yield 0.5;
      const four = lib.fillTable(lib.makeTable(3, 2, 4), (x, y) => [x / 8, y / 4, 0, 0.5]);
      const one = lib.fillTable(lib.makeTable(2, 2), (x, y) => (x + 2 * y) / 16);
      return { count: 3, pair: [1, 2], single: [0.125], on: 1, flags: [0, 1], wide: [0, 0, 0, 0, 0, 0.25], four, one };
    },
    pixel: (x, y, u) => [lib.cellAt(u.four, x | 0, y | 0), u.single[0], u.tint[2], x / u.width]`,
    `#include "table.glsl"
    uniform uint u_count; uniform uvec2 u_pair; uniform float u_single[1]; uniform bool u_on; uniform bvec2 u_flags;
    uniform mat2x3 u_wide; uniform sampler2D u_four, u_one; uniform vec4 u_tint; uniform vec2 u_resolution;
    void main() {
      ivec2 at = ivec2(gl_FragCoord.xy);
      vec2 cells = cellAt(u_four, at).xy + cellAt(u_one, at).x;
      float sum = float(u_count + u_pair.y) / 32.0 + u_single[0] + (u_on && u_flags.y ? 0.125 : 0.0) + u_wide[1][2];
      fragColor = vec4(cells, sum * u_tint.a + u_tint.r, 1.0 - gl_FragCoord.x / u_resolution.x);
    }`,
  );
  await expectSamePixels(target);
});

test('takes a shader in another dialect', async () => {
  const folder = folderWith({
    ...sketchFiles('toy', 'pixel: (x, y, u) => [x / u.width, y / u.height, u.time]', ''),
    'shaders/toy.frag': 'void mainImage(out vec4 c, in vec2 p) { c = vec4(p / iResolution.xy, iTime, 0); }',
  });
  await expectSamePixels(join(folder, 'sketches/toy.ts'), { time: '0.5' });
});

test("takes a script in the editor's plain form", async () => {
  const folder = folderWith({
    'sketches/bands.js': `const grid = 6;
      const step = (x) => Math.floor(x / grid);
      function pixel(x, y) {
        stage('band', step(x));
        return mod(step(x), 2);
      }`,
    'shaders/bands.frag':
      'void main() { gl_FragColor = vec4(vec3(mod(floor(gl_FragCoord.x / 6.), 2.)), 1); }',
  });
  const { files, noise } = await expectSamePixels(join(folder, 'sketches/bands.js'));
  expect(noise).toEqual([]);
  expect(files['sketch.js']).toMatch(/const grid = 6;.*function pixel\(x, y\) \{\n +return myMod\(myStep/s);
});

test('steps a grid on both sides, and goes on by a step a frame', async () => {
  const folder = folderWith({
    ...sketchFiles(
      'test',
      `still: true,
      params: { steps: { type: 'integer', default: 3, min: 0, max: 99 } },
      grid: () => ({ width: 9, height: 7, passes: 2 }),
      step(u, next) {
        lib.fillTable(next, (x, y) => (u.generation === 0 ? x + y : lib.wrappedCellAt(u.grid, x - 1, y) + 1));
      },
      pixel: (x, y, u) => lib.cellAt(u.grid, x | 0, y | 0) / 32`,
      `#include "table.glsl"
      uniform sampler2D u_grid;
      void main() { fragColor = vec4(cellAt(u_grid, ivec2(gl_FragCoord.xy)).xxx / 32.0, 1.0); }`,
    ),
    'shaders/test.step.frag': `#include "table.glsl"
      uniform sampler2D u_grid; uniform int u_generation, u_pass;
      out vec4 next;
      void main() {
        ivec2 at = ivec2(gl_FragCoord.xy);
        float moved = u_pass == 0 ? wrappedCellAt(u_grid, at - ivec2(1, 0)).x : cellAt(u_grid, at).x + 1.0;
        next = vec4(u_generation == 0 ? float(at.x + at.y) : moved, 0, 0, 0);
      }`,
  });
  const target = join(folder, 'sketches/test.ts');
  const scene = await sceneOf(session, target, { size: '12x8' });
  const painted = await run(folderWith({ ...filesOf(scene, target), ...p5 }), 3);
  const later = applyChoices(scene.pair.info, { set: { steps: '5' } }, scene.state);
  await expectEnginePixels(session, await prepareScene(scene.pair, later), painted);
});

describe('with floats as on iOS', () => {
  const run = useP5Browser(['EXT_float_blend', 'OES_texture_float_linear']);

  test.each([
    ['tables', 'maze-classic', {}],
    ['a grid', 'reaction-diffusion', { steps: '6' }],
  ])('a sketch with %s paints as the engine does', async (_, id, set) => {
    const scene = await sceneOf(session, id, { size: '48x32', set });
    const painted = await run(folderWith({ ...filesOf(scene, id), ...p5 }));
    await expectEnginePixels(session, scene, painted);
    expect(painted.noise).toEqual([]);
  });
});

describe('with no float framebuffers', () => {
  const run = useP5Browser(['EXT_color_buffer_float']);

  test('a sketch with tables stops, and says why', async () => {
    const scene = await sceneOf(session, 'maze-classic', { size: '48x32' });
    await expect(run(folderWith({ ...filesOf(scene, 'maze-classic'), ...p5 }))).rejects.toThrow(
      /needs float/,
    );
  });
});

describe('what runs as a file loads', () => {
  const SHADES = 'export const shades = []\nexport function add(shade) { shades.push(shade); return "" }';
  const IMPORT = "import { add, shades } from '../shades.js'\n";
  const sketchWith = (code, { fields = '', after = '', ending = 'ts', ...others } = {}) =>
    join(
      folderWith({
        [`sketches/a.${ending}`]: `import { defineSketch } from 'diptych'\n${IMPORT}${code}
          export default defineSketch({ title: 'A', ${fields} pixel: () => shades[0] ?? 0 })\n${after}`,
        'shaders/a.frag': 'void main() { gl_FragColor = vec4(vec3(0.6), 1.0); }',
        'shades.js': SHADES,
        'fill.js': "import { add } from './shades.js'\n;[0.6].forEach(add)\nexport const unused = 1",
        ...others,
      }),
      `sketches/a.${ending}`,
    );

  test.each([
    ['a call', 'function fill() { add(0.6) }\nfill()'],
    ['a call whose result is never read', 'const unread = add(0.6)'],
    ['a call through another name', 'const same = shades\nsame.push(0.6)'],
    ['a call after the sketch', '', { after: 'add(0.6)' }],
    ["a call in the sketch's description", '', { fields: 'summary: add(0.6),' }],
    ['a function that is called at once', ';(() => add(0.6))()'],
    ['a static block', 'class Filler { static { add(0.6) } }'],
    [
      "a loop whose var has a name of p5's",
      'for (var name = 0, color = 0; name < 3; name += 1) color += 0.2\nadd(color)',
    ],
    ['a bare import', "import '../fill.js'"],
    ['a re-export', "export * from '../fill.js'"],
    ['an unused import in JavaScript', "import { unused } from '../fill.js'", { ending: 'js' }],
    [
      'an import for the description alone',
      "import { unused } from '../fill.js'",
      { fields: 'order: unused,' },
    ],
    ['no import that TypeScript drops', "import { unused } from '../fill.js'\nadd(0.6 - shades.length)"],
  ])('is kept: %s', async (_, code, options) => {
    const { cpu, noise } = await expectSamePixels(sketchWith(code, options));
    expect([cpu[0], noise]).toEqual([153, []]);
  });

  test.each([
    [/await outside a function/, 'await Promise.resolve(0.6).then(add)'],
    [/await outside a function/, 'for await (const shade of [0.6]) add(shade)'],
    [/import\(\) or import.meta/, "import('../fill.js')"],
    [/import\(\) or import.meta/, 'add(import.meta.url ? 0.6 : 0)'],
  ])('is refused if a plain script cannot do it: %s', async (message, code) => {
    const target = sketchWith(code);
    const scene = await sceneOf(session, target);
    expect(() => filesOf(scene, target)).toThrow(new RegExp(`a.ts:3: .*${message.source}`));
  });
});
