import * as lib from 'diptych';
import { describe, expect, test } from 'vitest';
import { scatter, useTwinCheck } from './twins.ts';

const expectTwins = useTwinCheck();

const channels = (each: (channel: number) => number) => [0, 1, 2].map(each);
const signed = scatter([4, 4, 4, 4]);
const unit = [[0, 0, 0, 0], [1, 1, 1, 1], ...scatter([1, 1, 1, 1]).map((p) => p.map(Math.abs))];

describe('built-ins are those of GLSL', () => {
  const halves = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5].map((x) => [x, 1, 1, 1]);
  const far = scatter([1e6, 1e6]);

  test('those that do not round', () =>
    expectTwins({
      glsl: 'vec4(roundEven(p.x), step(p.x, p.y), clamp(p.x, -1.0, 2.0), fract(p.x))',
      ts: (x, y) => [lib.roundEven(x), lib.step(x, y), lib.clamp(x, -1, 2), lib.fract(x)],
      points: [...signed, ...halves, ...far],
      tolerance: 0,
    }));

  test.each([
    ['vec2(mod(p.x, 1.5), mod(p.x, -1.5))', (x) => [lib.mod(x, 1.5), lib.mod(x, -1.5)]],
    [
      'vec2(mix(p.x, p.y, p.z), smoothstep(-1.0, 2.0, p.x))',
      (x, y, z) => [lib.mix(x, y, z), lib.smoothstep(-1, 2, x)],
    ],
    ['vec2(length(p.xy), length(p.xyz))', (x, y, z) => [lib.length(x, y), lib.length(x, y, z)]],
    ['vec2(radians(90.0 * p.x), degrees(p.x / 64.0))', (x) => [lib.radians(90 * x), lib.degrees(x / 64)]],
    ['vec2(exp2(p.x), inversesqrt(5.0 + p.x))', (x) => [lib.exp2(x), lib.inversesqrt(5 + x)]],
  ])('%s', (glsl, ts) => expectTwins({ glsl, ts, points: signed, tolerance: 2e-5 }));
});

test('eases', () =>
  expectTwins({
    include: 'ease.glsl',
    glsl: 'vec2(cubic(p.x), quintic(p.x))',
    ts: (t) => [lib.cubic(t), lib.quintic(t)],
    points: unit,
    tolerance: 2e-6,
  }));

describe('whole colours', () => {
  test.each([
    ['mix(p.xyz, p.zxy, p.w)', (x, y, z, w) => lib.mixColours([x, y, z], [z, x, y], w)],
    [
      'ramp(p.xyz, p.zxy, p.yzx, p.zyx, p.w / 3.0)',
      (x, y, z, w) => lib.rampColours([x, y, z], [z, x, y], [y, z, x], [z, y, x], w / 3),
    ],
    ['p.xyz * p.w', (x, y, z, w) => lib.scaleColour([x, y, z], w)],
    ['clamp(p.xyz, 0.0, 1.0)', (x, y, z) => lib.clampColour([x, y, z])],
  ])('%s', (glsl, ts) => expectTwins({ include: 'palette.glsl', glsl, ts, points: signed, tolerance: 1e-5 }));

  test('have, to the last bit, the channels that mix and ramp give', () => {
    const [a, b, c, d] = signed.map((p) => p.slice(0, 3));
    for (const t of [0, 1 / 3, 2 / 3, 1, Number.NaN, ...signed.map((p) => p[3] / 3)]) {
      expect(lib.mixColours(a, b, t)).toEqual(channels((i) => lib.mix(a[i], b[i], t)));
      expect(lib.rampColours(a, b, c, d, t)).toEqual(channels((i) => lib.ramp(a[i], b[i], c[i], d[i], t)));
    }
  });
});

describe('palettes', () => {
  test.each([
    [
      'ramp(vec3(p.y), vec3(0), vec3(p.z), vec3(1), p.x / 3.0).r',
      (t, a, c) => lib.ramp(a, 0, c, 1, t / 3),
      signed,
      5e-6,
    ],
    ['hsv(8.0 * p.x - 4.0, p.y, p.z)', (h, s, v) => channels((c) => lib.hsv(8 * h - 4, s, v, c)), unit, 5e-6],
    ['toLinear(p.xyz)', (...p) => channels((c) => lib.toLinear(p[c])), unit, 1e-5],
    ['toSrgb(p.xyz * p.w)', (...p) => channels((c) => lib.toSrgb(p[c] * p[3])), unit, 1e-5],
    [
      'cosinePalette(vec3(0.5), vec3(0.25), vec3(p.y), p.zzz, p.x).g',
      (t, rate, phase) => lib.cosinePalette(0.5, 0.25, rate, phase, t),
      signed,
      // WebGL lets a cosine be off by this much.
      0.25 * 2 ** -11,
    ],
  ])('%s', (glsl, ts, points, tolerance) =>
    expectTwins({ include: 'palette.glsl', glsl, ts, points, tolerance }),
  );

  test('have their known values', () => {
    expect(channels((c) => lib.hsv(1 / 6, 1, 1, c))).toEqual([1, 1, 0].map((v) => expect.closeTo(v, 9)));
    expect(lib.toLinear(0.5)).toBeCloseTo(0.21404, 5);
    expect(lib.toSrgb(0.21404)).toBeCloseTo(0.5, 5);
  });
});

describe('contours', () => {
  test('agree with the shader', () =>
    expectTwins({
      include: 'contours.glsl',
      glsl: 'vec2(terrace(p.x, p.z), contour(p.x, p.y, p.z))',
      ts: (level, share, perPixel) => [lib.terrace(level, perPixel), lib.contour(level, share, perPixel)],
      points: unit.map(([level, share, perPixel]) => [16 * level - 8, share, perPixel]),
      tolerance: 2e-5,
    }));

  test.each([0.01, 0.2, 0.5, 3])('cover their share at %d a pixel', (perPixel) => {
    for (const share of [0, 0.1, 0.9, 1]) {
      const covers = Array.from({ length: 1000 }, (_, i) => lib.contour((i + 0.5) / 1000, share, perPixel));
      expect(covers.reduce((a, b) => a + b) / 1000).toBeCloseTo(share, 4);
    }
  });
});

test('hill shading is the cosine of the angle to the light', async () => {
  const light = lib.lightFrom(180, 45);
  expect([1, 0, -1].map((slope) => lib.hillshade(slope, 0, light))).toEqual(
    [1, Math.SQRT1_2, 0].map((v) => expect.closeTo(v, 12)),
  );
  await expectTwins({
    include: 'hillshade.glsl',
    glsl: 'hillshade(p.xy, vec3(0.48, -0.6, 0.64))',
    ts: (x, y) => lib.hillshade(x, y, [0.48, -0.6, 0.64]),
    points: [[0, 0], ...signed, ...scatter([1e4, 1e4])],
    tolerance: 2e-6,
  });
});

describe('a view', () => {
  const middleOf = (width: number, height: number, scale: number, centre: number[]) => {
    const { perPixel, cell, origin } = lib.planView({ width, height, seed: 1 }, scale, centre);
    expect(origin.every((value) => value >= 0 && value < 2)).toBe(true);
    return [width / 2, height / 2, 0].map((pixel, axis) => pixel * perPixel + origin[axis] + cell[axis]);
  };

  test('moves with its centre, and keeps it at any size and scale', () => {
    const far = [-9999.25, 7, 3600.5];
    const home = middleOf(512, 512, 3, [0, 0, 0]);
    expect(middleOf(300, 100, 5, far)).toEqual(
      far.map((value, axis) => expect.closeTo(value + home[axis], 9)),
    );
  });

  test('shows what pixels can', () => {
    const perPixel = (height: number) => lib.planView({ width: 300, height, seed: 1 }, 5, [0, 0]).perPixel;
    expect([100, 1].map(perPixel)).toEqual([0.05, 0.25]);
    expect([1 / 1024, 1 / 8, 2].map((size) => lib.visibleOctaves(6, size))).toEqual([6, 3, 0]);
  });
});
