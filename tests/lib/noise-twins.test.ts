import * as lib from 'diptych';
import { describe, test } from 'vitest';
import { FRACTALS, NOISES } from './noises.ts';
import { scatter, useTwinCheck } from './twins.ts';

const expectTwins = useTwinCheck();

const whole = (points: number[][]) => points.map((point) => point.map(Math.round));
const seeded = (reach: number) =>
  scatter([reach, reach, reach, 2 ** 24]).map(([x, y, z, seed]) => [x, y, z, Math.round(seed)]);
/** On the borders of cells and of triangles, where the two sides must pick alike or agree anyway. */
const borders = whole(scatter([12, 12, 12, 100])).map(([x, y, z, seed]) => [x / 4, y / 4, z / 4, seed]);

describe('hashes are bit-exact', () => {
  // Two 16-bit halves make any 32-bit integer, and carry one back.
  const halves = (bits: number) => [bits >>> 16, bits & 65535];
  const inHalves = (bits: string) => `vec2(uint(${bits}) >> 16, uint(${bits}) & 65535u)`;
  const any = '((int(p.x) << 16) ^ int(p.w))';
  const anyOf = (x: number, w: number) => (x << 16) ^ w;
  const points = [[0, 0, 0, 0], [-1, -1, -1, -1], ...whole(scatter([32767, 2 ** 24, 2 ** 24, 65535]))];

  test.each([
    [inHalves(`hash(uint(${any}))`), (x, _y, _z, w) => halves(lib.hash(anyOf(x, w)))],
    [inHalves(`seedAt(ivec2(p.yz), ${any})`), (x, y, z, w) => halves(lib.seedAt(y, z, anyOf(x, w)))],
    [inHalves(`seedAt3d(ivec3(p.xyz), ${any})`), (x, y, z, w) => halves(lib.seedAt3d(x, y, z, anyOf(x, w)))],
    [`random(ivec2(p.yz), ${any})`, (x, y, z, w) => lib.random(y, z, anyOf(x, w))],
    [`random3d(ivec3(p.xyz), ${any})`, (x, y, z, w) => lib.random3d(x, y, z, anyOf(x, w))],
  ])('%s', (glsl, ts) => expectTwins({ include: 'hash.glsl', glsl, ts, points, tolerance: 0 }));
});

test.each(Object.entries(NOISES))('%s, near and far', (_, { include, glsl, at }) =>
  expectTwins({
    include,
    glsl,
    ts: at,
    points: [...seeded(3), ...borders, ...seeded(1e4), ...seeded(1e5)],
    tolerance: 3e-6,
  }),
);

test.each(Object.entries(FRACTALS))('%s, near and far', async (_, { include, glsl, at, steepest }) => {
  await expectTwins({ include, glsl, ts: at, points: [...seeded(3), ...borders], tolerance: 5e-6 });
  // A sum works out new points, each as coarse as float32 is out there.
  await expectTwins({ include, glsl, ts: at, points: seeded(1e4), tolerance: steepest * 1e4 * 2 ** -24 });
});

test('wrap and stepWrapped', () => {
  const cells = whole([...scatter([20, 10]), ...scatter([2 ** 20 - 1, 1000])]);
  return expectTwins({
    include: 'wrap.glsl',
    glsl: 'vec2(wrap(ivec2(p.x), ivec2(p.y)).x, stepWrapped(wrap(ivec2(p.x), ivec2(p.y)), ivec2(p.y)).y)',
    ts: (cell, period) => [lib.wrap(cell, period), lib.stepWrapped(lib.wrap(cell, period), period)],
    points: cells.map(([cell, period]) => [cell, Math.abs(period)]),
    tolerance: 0,
  });
});

test("Perlin's noise from a far cell, and a corner's slope", () =>
  expectTwins({
    include: 'perlin-noise.glsl',
    glsl: 'vec2(perlinNoiseFrom(ivec3(p.w, -p.w, 7), p.xyz), perlinSlope(ivec3(p.w, 3, -p.w), p.xyz))',
    ts: (x, y, z, w) => [lib.perlinNoiseFrom(w, -w, 7, x, y, z), lib.perlinSlope(w, 3, -w, x, y, z)],
    points: seeded(2),
    tolerance: 3e-6,
  }));
