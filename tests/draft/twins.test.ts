import { expose } from 'comlink';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { prepareScene } from '../../src/core/scene.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { documentedLibrary } from '../../src/hosts/site/library-bundle.ts';
import { SketchCache } from '../../src/hosts/site/sketch-cache.ts';
import { Engine } from '../../src/sides/engine.ts';
import { loopApi } from '../../src/sides/loop/worker-api.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { missingFrom } from '../../src/tools/catalogue/catalogue.ts';
import { forkOf } from '../../src/tools/drafts/fork.ts';
import { checkLimits } from '../../src/tools/drafts/limits.ts';
import { loadTwin, sketchOf } from '../../src/tools/drafts/load.ts';
import { locateInModule, moduleOf } from '../../src/tools/drafts/module.ts';
import { STARTERS } from '../../src/tools/drafts/starters.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';

// The code here is our own, so this thread stands in for a sandboxed worker.
const engine = new Engine(
  new Pool(
    () => {
      const { port1, port2 } = new MessageChannel();
      expose(loopApi, port2);
      return { endpoint: port1, stop: () => port1.close() };
    },
    1,
    60_000,
  ),
  // Never asked for anything, so it starts no browser.
  new RemoteDevice(),
);
let bundle: Awaited<ReturnType<typeof documentedLibrary>>;
beforeAll(async () => {
  vi.stubGlobal('self', { origin: 'null' });
  bundle = await documentedLibrary();
});
afterAll(() => engine.pool.close());

const load = (code, twin = 'cpu') => loadTwin(code, twin, bundle, engine);
const twinsFrom = async (code) => sketchOf('Test', await load(code), await load(code, 'gpu'));

async function paint(twins, change = {}) {
  const state = { ...defaultState(twins.info), ...change };
  if (twins.info.buffers?.turns === 'steps') state.values = { ...state.values, steps: 2 };
  const scene = await prepareScene(engine.pair(twins), state);
  return [
    ...(await painterOf(engine, 'cpu', scene).paint({ x: 0, y: 0, width: 4, height: 4, spacing: 128 })),
  ];
}

async function sketchesIn(root) {
  const cache = new SketchCache(root, folderWith());
  const all = await cache.all().finally(() => cache.close());
  return all.map(({ entry: { path }, files }) => ({
    ...JSON.parse(files[`${path}.json`]()),
    module: `data:text/javascript;base64,${Buffer.from(files[`${path}.js`]()).toString('base64')}`,
  }));
}

it('forks every sketch of the catalogue into the same controls, shaders and pixels', async () => {
  const sketches = await sketchesIn(ownPath());
  expect(sketches.length).toBeGreaterThanOrEqual(28);
  for (const sketch of sketches) {
    const fork = await twinsFrom(forkOf(sketch, '').code);
    expect(
      [fork.info, fork.shader.source.text, fork.shader.passes?.grid?.text, missingFrom(fork)],
      sketch.id,
    ).toEqual([sketch.info, sketch.shader.source.text, sketch.shader.passes?.grid?.text, undefined]);
    for (const stage of [undefined, Object.keys(sketch.info.stages)[0]])
      expect(await paint(fork, { stage }), sketch.id).toEqual(await paint(sketch, { stage }));
  }
});

it("puts a sketchbook's own includes into a fork, and leaves the library's out", async () => {
  const [sketch] = await sketchesIn(
    folderWith({
      ...sketchFiles('own', 'pixel: () => 0', '#include "part.glsl"\nvoid main() { fragColor = part(); }'),
      'shaders/part.glsl':
        '#include "value-noise.glsl"\nvec4 part() { return vec4(valueNoise(vec2(0), 1)); }',
    }),
  );
  const { code } = forkOf(sketch, '');
  expect(code.shader).toMatch(/#include "value-noise.glsl"\nvec4 part/);
  expect((await load(code, 'gpu')).shader.source.text).toContain('float valueNoise(');
});

it('forks a plain script into the same controls and pixels', async () => {
  const [sketch] = await sketchesIn(
    folderWith({
      'sketches/mist.js': STARTERS.cpu.replace('u.blue]', 'fract(u.blue + x / 9)]'),
      'shaders/mist.frag': STARTERS.shader,
    }),
  );
  const fork = await twinsFrom(forkOf(sketch, '').code);
  expect([fork.info, await paint(fork)]).toEqual([sketch.info, await paint(sketch)]);
});

describe('the loop', () => {
  it.each([
    'function pixel(x, y, u) { return mix(0, 1, 0.25); }',
    'const pixel = (x: number): number => fract(1.25)',
    'export default (x, y) => 0.25',
    'const grid = 4, step = (x) => x / grid; function pixel() { return step(1); }',
    "import * as lib from 'diptych'; const { mix } = lib, self = lib['fr' + 'act']; const pixel = () => mix(0, self(0.5), 0.5);",
    'const Math = { a: 1.25 }, hostOf = await 1; const pixel = () => fract(Math.a * hostOf);',
    'export default function grey() { return 0.25 } // the end',
    'const mixColours = (a) => a / 2; const pixel = () => scaleColour([1, 1, 1], mixColours(0.5));',
    "import { mix as blend } from 'diptych'\nconst mix = 0.25\nexport function pixel() { return blend(0, 1, mix) }",
    "import * as lib from 'diptych'; export default lib.defineSketch({ title: 'Ü', pixel: () => 0.25 });",
  ])('may be written as %s', async (cpu) => {
    expect((await paint(await twinsFrom({ cpu, shader: '' }))).slice(0, 4)).toEqual([0.25, 0.25, 0.25, 1]);
  });

  it.each([
    ['\nfunction pixel( {', /^sketch.ts:2: /],
    [
      "\nimport a from 'https://example.org/a.js';\nconst pixel = () => a;",
      /^sketch.ts:2: .*"diptych" alone/,
    ],
    [
      "\n\nimport { nothing } from 'diptych';\nconst pixel = () => nothing;",
      /^sketch.ts:3: The library has no "nothing"/,
    ],
    ['const pixel = () => {\nlength = 3; };', /^sketch.ts:2: The library owns "length"/],
    ['function paint() {}', /There is no function pixel/],
    ['const params = { a: { type: "number" } }; const pixel = () => 0;', /^sketch.ts: params.a.default/],
  ])('is refused at its line: %s', async (cpu, message) => {
    await expect(load({ cpu })).rejects.toThrow(message);
  });

  it('throws at its own line, even from inside the library', async () => {
    const module = moduleOf("import { mix } from 'diptych';\n\nexport default mix(1n, 2, 3);", bundle);
    const error = await engine.pool.run(({ api }) => api.describe(module)).catch((thrown) => thrown);
    expect(locateInModule(error, bundle).message).toMatch(/^sketch.ts:3: Cannot mix BigInt/);
  });

  it('runs none of its code outside a sandbox', async () => {
    vi.stubGlobal('self', { origin: 'https://example.org' });
    const loading = load({ cpu: 'globalThis.hasRun = true; const pixel = () => 0;' });
    await expect(loading).rejects.toThrow(/only in the sandbox/);
    vi.stubGlobal('self', { origin: 'null' });
    expect(globalThis.hasRun).toBeUndefined();
  });

  it('may not declare what would stall the page', () => {
    for (const pattern of ['(a+)+b', '(a|a)*b', 'a*a*a*a*b', 'a?'.repeat(30), 'a)*(b'])
      expect(() => checkLimits({ params: { word: { pattern } } }), pattern).toThrow(/params.word.pattern/);
    expect(() => checkLimits({ stages: Array(201).fill(0) })).toThrow(/at most 200 stages/);
  });
});

it('gives a control to each uniform that nothing else feeds', async () => {
  const shader = `uniform float u_blue, iTime; uniform vec2 u_resolution; uniform sampler2D picture;
    uniform float rings = 8.0; // 1..20
    uniform int u_count = 3; uniform bool u_on = true; uniform vec2 u_at = vec2(-1.0, 0.5);
    uniform vec3 u_colour = vec3(1.0, 0.0, 0.2); uniform mat2 u_turn;
    uniform float u_delta; uniform bool u_mouseIsPressed;
    void main() { gl_FragColor = vec4(0.0); }`;
  expect((await twinsFrom({ cpu: STARTERS.cpu, shader })).info.params).toEqual({
    blue: { type: 'number', default: 0.6, min: 0, max: 1 },
    picture: expect.objectContaining({ type: 'uniform', default: '' }),
    rings: expect.objectContaining({ type: 'number', default: 8, min: 1, max: 20 }),
    count: expect.objectContaining({ type: 'integer', default: 3, min: 0, max: 10 }),
    on: expect.objectContaining({ type: 'boolean', default: true }),
    at: expect.objectContaining({ type: 'point', default: [-1, 0.5], min: -2, max: 2 }),
    colour: expect.objectContaining({ type: 'colour', default: '#ff0033' }),
    delta: expect.objectContaining({ type: 'number', default: 0 }),
    mouseIsPressed: expect.objectContaining({ type: 'boolean', default: false }),
    turn: expect.objectContaining({ type: 'uniform', default: '0,0,0,0' }),
  });
});

it('knows what each function of the library takes', () => {
  const noise = (side) => bundle.words[side].find(({ name }) => name === 'valueNoise');
  expect(noise('cpu')).toMatchObject({
    takes: '(x: number, y: number, seed: number)',
    about: expect.stringMatching(/^Value noise/),
  });
  expect(bundle.words.cpu.find(({ name }) => name === 'fillTable').takes).toMatch(/=> number .*\)$/);
  expect(noise('gpu')).toMatchObject({ takes: '(vec2 p, int seed)', include: 'value-noise.glsl' });
});
