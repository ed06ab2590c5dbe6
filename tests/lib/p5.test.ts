import { join } from 'node:path';
import * as lib from 'diptych';
import fc from 'fast-check';
import p5Math from 'p5/math';
import { describe, expect, test } from 'vitest';
import { wholeOf } from '../../src/core/region.ts';
import { buildProgram } from '../../src/glsl/passes/program.ts';
import { libraryTexts, p5Files, sketchTexts } from '../../src/hosts/node/export-texts.ts';
import { loadShader } from '../../src/hosts/node/files/read.ts';
import { unsetUniforms } from '../../src/sides/shader/scene-uniforms.ts';
import { uniformParams } from '../../src/tools/drafts/uniform-params.ts';
import { exportP5 } from '../../src/tools/export/p5/project.ts';
import { lint } from '../../src/tools/lint/lint.ts';
import { make } from '../export/jobs.ts';
import { expectEnginePixels, useP5Browser } from '../export/run-p5.ts';
import { folderWith, writeSketch } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { sceneWith } from '../support/shaders.ts';

const session = useSession();

/** p5's own `noise` and `random`. They need no canvas, so a bare class can take them. */
class Maths {}
const registerAddon = (addon) => addon(Maths, Maths.prototype, {});
p5Math(Object.assign(Maths, { registerAddon, registerDecorator() {} }));

function realP5(noiseSeed: number, randomSeed = noiseSeed, ...detail: number[]) {
  const p = new Maths();
  p.noiseSeed(noiseSeed);
  p.randomSeed(randomSeed);
  p.noiseDetail(detail[0] ?? 4, detail[1] ?? 0.5);
  return p;
}

const randomsOf = (seed: number, count: number) => {
  const p = realP5(seed);
  return Array.from({ length: count }, () => p.random());
};

const farthest = (a: ArrayLike<number>, b: number[]) =>
  b.reduce((most, value, at) => Math.max(most, Math.abs(value - a[at])), 0);

const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const within = (reach: number) =>
  fc.integer({ min: -(2 ** 30), max: 2 ** 30 }).map((n) => Math.fround((n / 2 ** 30) * reach));
const coordinate = fc.oneof(
  within(20),
  within(5000),
  // On the borders of cells, at the end of the table, and far past it.
  fc.integer({ min: -1100, max: 1100 }).map((n) => n / 4),
  fc.constantFrom(0, 15.5, 255.5, 4079.5, 4095.5, -4096),
  fc.float({ min: -(2 ** 36), max: 2 ** 36, noNaN: true }),
);
const noiseCase = fc.record({
  seed,
  octaves: fc.integer({ min: 1, max: 12 }),
  falloff: fc.integer({ min: 1, max: 100 }).map((n) => Math.fround(n / 100)),
  points: fc.array(fc.tuple(coordinate, coordinate, coordinate), { minLength: 256, maxLength: 256 }),
});
const RUNS = { seed: 1, numRuns: 40 };

describe('in TypeScript', () => {
  test('p5Noise is noise()', () =>
    fc.assert(
      fc.property(noiseCase, ({ seed, octaves, falloff, points }) => {
        const p = realP5(seed, 0, octaves, falloff);
        const ours = points.flatMap(([x, y, z]) => [
          lib.p5Noise(x, 0, seed, octaves, falloff),
          lib.p5Noise(x, y, seed, octaves, falloff),
          lib.p5Noise3d(x, y, z, seed, octaves, falloff),
        ]);
        const theirs = points.flatMap(([x, y, z]) => [p.noise(x), p.noise(x, y), p.noise(x, y, z)]);
        expect(farthest(ours, theirs)).toBeLessThan(1e-12);
      }),
      RUNS,
    ));

  test('p5Random is random()', () =>
    fc.assert(
      fc.property(seed, (seed) => {
        const theirs = randomsOf(seed, 20_000);
        expect(theirs.findIndex((value, n) => value !== lib.p5Random(n, seed))).toBe(-1);
      }),
      RUNS,
    ));

  test('p5Random is right where nobody could count to: each number follows from the one before', () =>
    fc.assert(
      fc.property(seed, fc.nat(2 ** 31 - 2), (seed, n) => {
        expect(lib.p5Random(n + 1, seed)).toBe(realP5(lib.p5Random(n, seed) * 2 ** 32).random());
      }),
      { seed: 1, numRuns: 200 },
    ));
});

describe('on the GPU', () => {
  function painter(body: string) {
    const text = `#version 300 es\n#include "p5.glsl"\nuniform sampler2D points; uniform int first;
      out vec4 colour; void main() { ${body} }`;
    const program = buildProgram(loadShader(join(folderWith({ 'a.frag': text }), 'a.frag')), [], false);
    return (uniforms, size) => session.device.paint({ program, uniforms }, wholeOf(size));
  }

  test('p5Noise is within 1e-5 of noise()', async () => {
    const paint = painter(`vec3 p = texelFetch(points, ivec2(gl_FragCoord.xy), 0).xyz;
      colour = vec4(p5Noise(p.x), p5Noise(p.xy), p5Noise(p), p5Noise(p, 3, 0.75));`);
    await fc.assert(
      fc.asyncProperty(noiseCase, async ({ seed, octaves, falloff, points }) => {
        const size = { width: points.length, height: 1 };
        const table = { ...size, data: Float32Array.from(points.flatMap((point) => [...point, 0])) };
        const settings = { p5NoiseSeed: seed, p5NoiseOctaves: octaves, p5NoiseFalloff: falloff };
        const p = realP5(seed, 0, 3, 0.75);
        const explicit = points.map((point) => p.noise(...point));
        p.noiseDetail(octaves, falloff);
        const theirs = points.flatMap(([x, y, z], at) => [
          p.noise(x),
          p.noise(x, y),
          p.noise(x, y, z),
          explicit[at],
        ]);
        expect(farthest(await paint({ ...settings, points: table }, size), theirs)).toBeLessThan(1e-5);
      }),
      { ...RUNS, endOnFailure: true },
    );
  });

  test('p5Random is random(), rounded to float32', async () => {
    const paint = painter(`int n = 2 * int(gl_FragCoord.x);
      colour = vec4(p5Random(n), p5Random(n + 1), p5Random(first + n), p5Random(first + n + 1));`);
    const width = 1024;
    await fc.assert(
      fc.asyncProperty(seed, fc.nat(2 ** 31 - 1 - 2 * width), async (seed, first) => {
        const near = randomsOf(seed, 2 * width);
        const far = near.map((_, n) => lib.p5Random(first + n, seed));
        const theirs = near.flatMap((_, n) => (n % 2 ? [] : [near[n], near[n + 1], far[n], far[n + 1]]));
        const ours = await paint({ p5RandomSeed: seed, first }, { width, height: 1 });
        expect(farthest(ours, theirs.map(Math.fround))).toBe(0);
      }),
      { ...RUNS, endOnFailure: true },
    );
  });
});

const SIZE = { width: 24, height: 16 };
const colourOf = (p: string) =>
  `vec4(p5Noise(${p} / 8.0 - 1.0), p5Noise(vec3(${p} / 4.0, 0.75)), p5Random(int(${p}.x)), 1.0)`;

function pictureBy(...settings: number[]) {
  const p = realP5(...settings);
  const randoms = Array.from({ length: SIZE.width }, () => p.random());
  return Array.from({ length: SIZE.height }, (_, row) =>
    randoms.map((random, column) => {
      const [x, y] = [column + 0.5, row + 0.5];
      return [p.noise(x / 8 - 1, y / 8 - 1), p.noise(x / 4, y / 4, 0.75), random, 1];
    }),
  ).flat(2);
}

const expectPicture = async (scene, backend, ...settings: number[]) =>
  expect(
    farthest(await painterOf(session, backend, scene).paint(wholeOf(SIZE)), pictureBy(...settings)),
  ).toBeLessThan(1e-5);

const DIALECTS = {
  'ES 1.00': `precision mediump float;
    #define octaves 2
    #define PI 3.0
    #include "p5.glsl"
    uniform float u_seed; float hash, seed, state;
    float noise(vec2 p) { return 0.0; } float random(vec2 p) { return 0.0; }
    void main() { gl_FragColor = ${colourOf('gl_FragCoord.xy')}; }`,
  'ES 3.00': `#version 300 es
    #include "p5.glsl"
    precision mediump float; precision mediump int;
    uniform int u_seed; out vec4 colour;
    void main() { colour = ${colourOf('gl_FragCoord.xy')}; }`,
  Shadertoy: `#include "hash.glsl"
    #include "p5.glsl"
    void mainImage(out vec4 colour, vec2 p) { colour = ${colourOf('p')}; }`,
};

describe.each(Object.entries(DIALECTS))('included from %s', (_, text) => {
  test.each(['gpu', 'simd'])('it follows the seed on %s', async (backend) =>
    expectPicture(await sceneWith(session, text, { seed: '7' }), backend, 7),
  );

  test('it makes no controls, and nothing to report', async () => {
    const scene = await sceneWith(session, text);
    expect(uniformParams(scene.pair.shader)).toEqual({});
    expect(unsetUniforms(scene)).toEqual([]);
    const findings = await lint(session, scene);
    expect(findings.filter(({ file }) => file?.endsWith('p5.glsl'))).toEqual([]);
  });
});

test.each(['gpu', 'simd'])("inputs of the uniforms' names are its settings on %s", async (backend) => {
  const scene = await sceneWith(session, DIALECTS['ES 1.00']);
  const own = {
    p5NoiseSeed: 2 ** 32 - 3,
    p5RandomSeed: 2 ** 31 + 1,
    p5NoiseOctaves: 6,
    p5NoiseFalloff: 0.25,
  };
  await expectPicture({ ...scene, inputs: { ...scene.inputs, ...own } }, backend, ...Object.values(own));
});

describe('an export', () => {
  const run = useP5Browser();
  const choices = { size: '24x16', seed: '7' };
  const sketch = () =>
    writeSketch(
      `pixel: (x, y, u) => [lib.p5Noise(x / 8 - 1, y / 8 - 1, u.seed),
        lib.p5Noise3d(x / 4, y / 4, 0.75, u.seed), lib.p5Random(Math.floor(x), u.seed)]`,
      `#include "p5.glsl"\nvoid main() { fragColor = ${colourOf('gl_FragCoord.xy')}; }`,
    );

  test.each(['shadertoy', 'qt'])('to %s keeps the seed', async (format) => {
    const { code, files = { 'a.glsl': code } } = await make(session, format, sketch(), choices);
    const [, text] = Object.entries(files).find(([name]) => /\.(frag|glsl)$/.test(name));
    await expectPicture(await sceneWith(session, text), 'gpu', 7);
  });

  test('to p5 paints both halves', async () => {
    const target = sketch();
    const scene = await sceneOf(session, target, choices);
    await expectPicture(scene, 'cpu', 7);
    const files = exportP5(scene, sketchTexts(target), libraryTexts());
    const painted = await run(folderWith({ ...files, ...p5Files() }));
    expect(painted.noise).toEqual([]);
    await expectEnginePixels(session, scene, painted);
  });
});
