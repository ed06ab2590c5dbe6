// The checker must fail what is wrong, and pass only what rounding explains. Both sides really run.

import { describe, expect, test } from 'vitest';
import { shaderOf } from '../../src/core/pair.ts';
import { check, paintersOf } from '../../src/core/parity/check.ts';
import { compare } from '../../src/core/parity/compare.ts';
import { inspect } from '../../src/core/parity/inspect.ts';
import { withSides } from '../../src/core/scene.ts';
import { writeSketch } from '../support/files.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();

async function compared(js, glsl, size = '96x64') {
  const sketch = writeSketch(
    `pixel: (x, y) => ${js}`,
    `vec4 grey(float v) { return vec4(v, v, v, 1); }
    uniform float zero;
    void main() { float x = gl_FragCoord.x, y = gl_FragCoord.y; fragColor = ${glsl}; }`,
  );
  return check(await sceneOf(session, sketch, { size }));
}

const WAVES = {
  js: '[0.5 + 0.5 * Math.sin(x * 0.4), 0.5 + 0.5 * Math.sin(y * 0.3), y / 64]',
  glsl: (x = 'x', y = 'y') =>
    `vec4(0.5 + 0.5 * sin(${x} * 0.4), 0.5 + 0.5 * sin(${y} * 0.3), ${y} / 64.0, 1)`,
};

describe('passes', () => {
  test('equal values as exact', async () => {
    expect(await compared('[x / 128, y / 64, -3, 7]', 'vec4(x / 128.0, y / 64.0, -3, 7)')).toMatchObject({
      verdict: 'exact',
      maxError: 0,
      pixels: 6144,
    });
  });

  test('rounding as a match', async () => {
    const { verdict, maxError, meanError } = await compared(WAVES.js, WAVES.glsl());
    expect(verdict).toBe('match');
    expect(meanError).toBeGreaterThan(0);
    expect(maxError).toBeGreaterThan(meanError);
  });

  test('an edge through pixel centres that the sides settle differently', async () => {
    expect(await compared('(y >= x ? 1 : 0)', 'grey(y > x ? 1.0 : 0.0)')).toMatchObject({
      verdict: 'match',
      edges: 64,
      mismatches: 0,
      maxError: 0,
    });
  });

  test('a ramp far steeper than a pixel, by bisection', async () => {
    const result = await compared(
      'lib.smoothstep(-0.001, 0.001, x - 10.5)',
      'grey(smoothstep(-0.001, 0.001, x - 10.5003))',
    );
    expect(result).toMatchObject({ verdict: 'match', edges: 64 });
  });

  test('edges in every tile of a large picture', async () => {
    expect(
      await compared('(y >= x - 510 ? 1 : 0)', 'grey(y > x - 510.0 ? 1.0 : 0.0)', '1100x530'),
    ).toMatchObject({ verdict: 'match', edges: 530 });
  });
});

describe('fails', () => {
  const TILES = { js: '(y >= x ? 1 : 0)', tied: (colour) => `y == x ? ${colour} : grey(y > x ? 1.0 : 0.0)` };

  test.each([
    ['a flipped y', WAVES.js, WAVES.glsl('x', '(64.0 - y)')],
    ['a half-pixel shift', WAVES.js, WAVES.glsl('(x + 0.5)')],
    ['a swapped channel', WAVES.js, `${WAVES.glsl()}.grba`],
    ['wrong alpha', WAVES.js, `${WAVES.glsl()} - vec4(0, 0, 0, 0.01)`, 6144],
    ['a blank frame', WAVES.js, 'vec4(0)', 6144],
    ['an error just over the tolerance', '0.5', 'grey(0.5 + 1.01 / 512.0)', 6144],
    ['a difference outside 0..1', '1.5', 'grey(1.6)', 6144],
    ['a missing one-pixel line', '(Math.floor(x) === 40 ? 1 : 0)', 'grey(0.0)', 64],
    ['a missing line whose edges lie on pixel centres', '(x >= 40.5 && x < 41.5 ? 1 : 0)', 'grey(0.0)', 64],
    ['an extra line whose edges lie on pixel centres', '0', 'grey(x >= 40.5 && x < 41.5 ? 1.0 : 0.0)', 64],
    ['red on tied pixels between black and white', TILES.js, TILES.tied('vec4(1, 0, 0, 1)'), 64],
    ['grey on tied pixels of a hard edge', TILES.js, TILES.tied('grey(0.5)'), 64],
    [
      "a missing red line on the reference's tied pixels",
      '(y === x ? [1, 0, 0] : y > x ? 1 : 0)',
      'grey(y > x ? 1.0 : 0.0)',
      64,
    ],
    ['an edge a tenth of a pixel out', '(x >= 40.5 ? 1 : 0)', 'grey(x >= 40.6 ? 1.0 : 0.0)', 64],
  ])('%s', async (_, js, glsl, mismatches) => {
    expect(await compared(js, glsl)).toMatchObject({
      verdict: 'mismatch',
      ...(mismatches && { mismatches }),
    });
  });

  test('one wrong pixel, and says which', async () => {
    const result = await compared('0.25', 'grey(x == 600.5 && y == 7.5 ? 0.75 : 0.25)', '640x16');
    expect(result).toMatchObject({
      verdict: 'mismatch',
      mismatches: 1,
      maxError: 0.5,
      meanError: 1.5 / (4 * 640 * 16),
    });
    expect(result.worst).toEqual({
      x: 600,
      y: 7,
      reference: [0.25, 0.25, 0.25, 1],
      candidate: [0.75, 0.75, 0.75, 1],
    });
  });

  test.each([
    ['NaN in the shader', '0', 'grey(x == 3.5 ? zero / zero : 0.0)'],
    ['NaN in the reference', '(x === 3.5 ? NaN : 0)', 'grey(0.0)'],
    ['NaN on both sides', '(x === 3.5 ? NaN : 0)', 'grey(x == 3.5 ? zero / zero : 0.0)'],
    ['infinity on both sides', '(x === 3.5 ? Infinity : 0)', 'grey(x == 3.5 ? 1.0 / zero : 0.0)'],
  ])('%s', async (_, js, glsl) => {
    expect(await compared(js, glsl)).toMatchObject({ verdict: 'mismatch', nonFinite: 64, worst: { x: 3 } });
  });
});

describe('a crowd of suspects', () => {
  test('that are all edges is proven to the last', async () => {
    const result = await compared(
      '(x % 16 >= 4.5 ? 1 : 0)',
      'grey(mod(x, 16.0) > 4.5 ? 1.0 : 0.0)',
      '256x128',
    );
    expect(result).toMatchObject({ verdict: 'match', edges: 2048 });
  });

  test('that are wrong still has its worst pixel found, past the edges', async () => {
    const result = await compared(
      '(y >= x ? 0.9 : 0)',
      'grey((y > x ? 0.9 : 0.0) + (x < 70.0 ? 0.0 : x == 101.5 && y == 7.5 ? 0.25 : 0.125))',
      '256x64',
    );
    expect(result).toMatchObject({
      mismatches: 186 * 64,
      edges: 64,
      maxError: 0.25,
      worst: { x: 101, y: 7 },
    });
  });

  test('that are wrong costs the reference few more samples', async () => {
    const sketch = writeSketch('pixel: (x) => x / 256', 'void main() { fragColor = vec4(1); }');
    const scene = await sceneOf(session, sketch, { size: '128' });
    const { reference, candidate } = paintersOf(scene);
    let sampled = 0;
    const sample = (points) => {
      sampled += points.length / 2;
      return reference.sample(points);
    };
    const result = await compare({ reference: { ...reference, sample }, candidate }, scene.state);
    expect(result).toMatchObject({ mismatches: 128 * 128, worst: { x: 0 } });
    expect(sampled).toBeLessThan((128 * 128) / 4);
  });
});

test("one frame's NaN does not spoil the next", async () => {
  expect((await compared('0', 'grey(zero / zero)')).verdict).toBe('mismatch');
  expect((await compared('0', 'grey(0.0)')).verdict).toBe('exact');
});

describe('too many edges', () => {
  const stripes = ['(lib.mod(x - 0.5, 4) < 2 ? 1 : 0)', 'grey(mod(x - 0.501, 4.0) < 2.0 ? 1.0 : 0.0)'];

  test('are inconclusive', async () => {
    expect(await compared(...stripes)).toMatchObject({ verdict: 'inconclusive', edges: 3072, mismatches: 0 });
  });

  test('need more than 16', async () => {
    expect(await compared(...stripes, '8x4')).toMatchObject({ verdict: 'match', edges: 16 });
  });

  test('do not hide a mismatch', async () => {
    expect((await compared(stripes[0], `y == 0.5 ? grey(0.5) : ${stripes[1]}`)).verdict).toBe('mismatch');
  });
});

test('the inspector tells a stage of two numbers from one whose last number is at the foot of its range', async () => {
  const stages = ['one', 'two', 'three'].map((name) => `${name}: { range: [-1, 1], about: '' }`);
  const sketch = writeSketch(
    `stages: { ${stages} },
     pixel() { lib.stage('one', -1); lib.stage('two', -1, -1); lib.stage('three', 0, 1, -1); return [1, 1, 0]; }`,
    `void main() {
       stage("one", -1.0);
       stage("two", vec2(-1));
       stage("three", vec3(0, 1, -1));
       fragColor = vec4(1, 1, 0, 1);
     }`,
  );
  const scene = await sceneOf(session, sketch);
  for (const candidate of [scene.pair.candidate, session.simd(shaderOf(scene.pair))]) {
    const readings = await inspect(withSides(scene, { candidate }), 0, 0, 0);
    expect(readings.map(({ pairs }) => pairs)).toEqual([false, true, false, false].map((is) => [is, is]));
  }
});

test('the inspector reads every stage on both sides, scaled, and marks those that differ', async () => {
  const sketch = writeSketch(
    `stages: { a: { range: [0, 8], about: '' }, b: { range: [-8, 8], about: '' }, c: { range: [0, 1], about: '' } },
     pixel(x, y) { lib.stage('a', x); lib.stage('b', x, y); if (x > 100) lib.stage('c', 1); return 0; }`,
    `void main() {
       stage("a", gl_FragCoord.x);
       stage("b",
         gl_FragCoord.yx);
       if (gl_FragCoord.x > 100.0) stage("c", 1.0);
       fragColor = vec4(0, 0, 0, 1);
     }`,
  );
  const readings = await inspect(await sceneOf(session, sketch), 3, 1, 1 / 512);
  expect(readings.map(({ stage, differs }) => [stage, differs])).toEqual([
    ['a', false],
    ['b', true],
    ['c', false],
    [undefined, false],
  ]);
  expect(readings[0].candidate).toEqual([0.4375, 0.4375, 0.4375, 1]);
  expect(readings[1].reference).toEqual([11.5 / 16, 9.5 / 16, 0, 1]);
  expect(readings[2].candidate).toEqual([0, 0, 0, 0]);
});
