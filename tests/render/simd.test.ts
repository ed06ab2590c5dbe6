import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toleranceOf } from '../../src/core/parity/check.ts';
import { compare } from '../../src/core/parity/compare.ts';
import { wholeOf } from '../../src/core/region.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { pacedTiles } from '../../src/sides/workers/pace.ts';
import { trace } from '../../src/tools/debugger/trace.ts';
import { paintVariable } from '../../src/tools/debugger/variable.ts';
import { lint } from '../../src/tools/lint/lint.ts';
import { bundleForBrowser, inBrowser } from '../bench/in-browser.ts';
import { sharedBrowser } from '../support/browser.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { inProcess } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { codeOf, painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { findingFrom, jobWith, sceneWith, verifyJob } from '../support/shaders.ts';

const session = useSession();
const paint = async (text: string, size = '8x8') => {
  const scene = await sceneWith(session, text, { size });
  return painterOf(session, 'simd', scene).paint(wholeOf(scene.state));
};

test.each(FINISHED_SKETCHES.map(({ id }) => id))('%s, compiled, matches its CPU twin', async (id) => {
  const scene = await sceneOf(session, id, { size: '61x47' });
  const sides = { reference: painterOf(session, 'cpu', scene), candidate: painterOf(session, 'simd', scene) };
  const { mismatches } = await compare(sides, scene.state, { tolerance: toleranceOf(scene.pair) });
  expect(mismatches).toBe(0);
});

test('tiles of any size cover a picture once, in whole quads', () => {
  for (const wanted of [4, 7, 30, 100, 10_000]) {
    const cover = new Uint8Array(13 * 9);
    for (const { x, y, width, height } of pacedTiles({ width: 13, height: 9 }, () => wanted)) {
      expect([x % 2, y % 2]).toEqual([0, 0]);
      for (let row = y; row < y + height; row++)
        for (let column = x; column < x + width; column++) cover[row * 13 + column]++;
    }
    expect(new Set(cover)).toEqual(new Set([1]));
  }
});

test('threads, tiles and single points all give the same bits, derivatives included', async () => {
  const text =
    'void mainImage(out vec4 o, vec2 p) { float v = sin(p.x * p.y * 17.0); o = vec4(v, dFdx(v), dFdy(v), 1); }';
  const scene = await sceneWith(session, text, { size: '131x77' });
  const one = await painterOf(session, 'simd', scene, 1).paint(wholeOf(scene.state));
  const many = new Session({ threads: 3 });
  expect(await painterOf(many, 'simd', scene).paint(wholeOf(scene.state))).toEqual(one);
  await many.close();
  const centres = Float64Array.from(
    { length: 131 * 77 * 2 },
    (_, i) => (i % 2 ? Math.floor(i / 262) : (i / 2) % 131) + 0.5,
  );
  expect(await painterOf(session, 'simd', scene).sample(centres)).toEqual(one);
});

describe('a fault has its file, line, column and cause', () => {
  test('in a dialect', async () => {
    const finding = await findingFrom(
      paint('void mainImage(out vec4 o, vec2 p) {\n\tfloat a=1.0,b=a*a*2;\n}'),
    );
    expect(finding).toMatchObject({ kind: 'compile', line: 2, column: 19 });
    expect(finding.message).toMatch(/test\.frag:2:19: There is no float \* int/);
  });

  test('in an included file', async () => {
    const job = jobWith(
      {
        'a.frag': '#include "b.glsl"\nvoid mainImage(out vec4 o, vec2 p) { o = f(); }',
        'b.glsl': '\nvec4 f() { return missing; }',
      },
      { reference: { self: true } },
    );
    expect(await findingFrom(verifyJob(session, job))).toMatchObject({
      file: join(job.folder, 'b.glsl'),
      line: 2,
    });
  });

  test('that only the stated version of the language has', async () => {
    const text = '#version 100\nprecision highp float;\nvoid main() { gl_FragColor = vec4(5 % 2); }';
    expect(await findingFrom(paint(text))).toMatchObject({ line: 3, column: 37 });
  });

  test('in an endless loop, and not in the loop inside it', async () => {
    const text =
      'void mainImage(out vec4 o, vec2 p) {\n  while (p.x > 0.0)\n    for (float i = 0.0; i < p.y + 9.0; i++) o += i;\n}';
    expect(await findingFrom(paint(text, '512x512'))).toMatchObject({ kind: 'timeout', line: 2, column: 3 });
    expect(await paint('void mainImage(out vec4 o, vec2 p) { o = vec4(1); }', '1x1')).toEqual(
      Float32Array.of(1, 1, 1, 1),
    );
  });
});

describe('the third picture', () => {
  const RAMP = 'void mainImage(out vec4 o, vec2 p) { o = vec4(p.x / 24.0); }';
  const kindsOf = async (shader: string, pixel) =>
    (await verifyJob(session, jobWith({ 'a.frag': shader }, { reference: { pixel } }))).findings.map(
      ({ kind }) => kind,
    );

  test('blames the port where the shader is the same everywhere', async () => {
    expect(await kindsOf(RAMP, (x) => Math.sin(x))).toContain('port');
  });

  test('blames the hardware where the shader is right on the CPU', async () => {
    // No GPU has a sine that is right for so large an angle.
    const shader = 'void mainImage(out vec4 o, vec2 p) { o = vec4(0.5 + 0.5 * sin(p.x * 1099511627776.0)); }';
    expect(await kindsOf(shader, (x) => 0.5 + 0.5 * Math.sin(x * 2 ** 40))).toContain('hardware');
  });

  test("adds lint's findings to a failure", async () => {
    const shader = 'void mainImage(out vec4 o, vec2 p) { o = vec4(sqrt(p.x - 9.0)); }';
    expect(await kindsOf(shader, () => 0)).toContain('undefined');
  });
});

describe('the command line', () => {
  const cwd = folderWith({
    'disc.frag': 'void mainImage(out vec4 o, vec2 p) { o = vec4(step(length(p - 20.5) / 15.0, 1.0)); }',
    'hash.frag':
      'void mainImage(out vec4 o, vec2 p) {\n  o = vec4(fract(sin(p.x * 12.9898 + p.y * 78.233) * 437585.453)); }',
  });

  test('verify --self says what it did, and why a shader fails it', async () => {
    const driver = process.env.DIPTYCH_TEST_DRIVER ?? 'auto';
    const { status, results } = await inProcess(
      ['verify', 'disc.frag', 'hash.frag', '--self', '--json', '--size', '48x48', '--driver', driver],
      { cwd },
    );
    expect(status).toBe(1);
    expect(results[0]).toMatchObject({ mismatches: 0, findings: [{ kind: 'self' }] });
    expect(results[1].command).toContain('--self');
    expect(results[1].findings).toContainEqual(expect.objectContaining({ kind: 'fragile', line: 2 }));
  });

  test('a config file can ask for self, and the text gives a finding its line', async () => {
    const config = folderWith({
      'diptych.config.json': JSON.stringify({
        shaders: [{ shader: join(cwd, 'hash.frag'), self: true, size: 32 }],
      }),
    });
    const { status, stdout } = await inProcess(['verify'], { cwd: config });
    expect(status).toBe(1);
    expect(stdout).toMatch(/fragile: .*hash\.frag:2: /);
  });

  test('render and bench need no browser', async () => {
    const options = { cwd, env: { DIPTYCH_BROWSER: '/no/browser' } };
    expect(
      await inProcess(['render', 'disc.frag', '--backend', 'simd', '--out', 'disc.png'], options),
    ).toMatchObject({ status: 0 });
    const { results } = await inProcess(
      ['bench', 'disc.frag', '--backend', 'simd', '--threads', '1', '--size', '64x64', '--json'],
      options,
    );
    expect(results).toMatchObject([
      { name: 'disc', backend: 'simd', threads: 1, medianMs: expect.any(Number) },
    ]);
  });
});

test('a browser gives the very same picture, trace and findings as Node', async () => {
  const scene = await sceneWith(
    session,
    'void mainImage(out vec4 o, vec2 p) {\n  o = vec4(fract(sin(p * 9e3) * 43758.5), pow(p.x - 9.0, 0.3), 1); }',
  );
  const twins = JSON.parse(JSON.stringify(scene.pair));
  const worker = await bundleForBrowser('tests/bench/worker.ts');
  const steps = await trace(session, scene, 3, 4);
  expect(
    await inBrowser(
      'tests/render/simd.page.ts',
      { twins: codeOf(twins), state: scene.state },
      { '/worker.js': worker },
      await sharedBrowser(),
    ),
  ).toEqual({
    picture: [...(await painterOf(session, 'simd', scene).paint(wholeOf(scene.state)))],
    steps,
    range: (await paintVariable(session, scene, steps.at(-1))).range,
    findings: await lint(session, scene),
  });
});
