import { describe, test } from 'vitest';
import * as lib from '../../src/library/index.ts';
import { scatter, type TwinCase, useTwinCheck } from './twins.ts';

const expectTwins = useTwinCheck();

type Case = [include: string, glsl: string, ts: TwinCase['ts']];

const DISTANCES: Case[] = [
  ['distance.glsl', 'circleDistance(p.xy, 0.5)', (x, y) => lib.circleDistance(x, y, 0.5)],
  [
    'distance.glsl',
    'boxDistance(p.xy, vec2(1.5, 0.75), 0.25)',
    (x, y) => lib.boxDistance(x, y, 1.5, 0.75, 0.25),
  ],
  ['distance.glsl', 'segmentDistance(p.xy, p.zw)', lib.segmentDistance],
  ['distance.glsl', 'smoothMin(p.x, p.y, abs(p.z))', (a, b, reach) => lib.smoothMin(a, b, Math.abs(reach))],
  ['distance-3d.glsl', 'sphereDistance(p.xyz, 1.5)', (x, y, z) => lib.sphereDistance(x, y, z, 1.5)],
  ['distance-3d.glsl', 'cubeDistance(p.xyz, 1.5, 0.25)', (x, y, z) => lib.cubeDistance(x, y, z, 1.5, 0.25)],
  ['distance-3d.glsl', 'torusDistance(p.xyz, 1.5, 0.5)', (x, y, z) => lib.torusDistance(x, y, z, 1.5, 0.5)],
  [
    'angle.glsl',
    'turned(p.xy, vec2(-0.6, 0.8))',
    (x, y) => [lib.turnedX(x, y, [-0.6, 0.8]), lib.turnedY(x, y, [-0.6, 0.8])],
  ],
];

describe.each([2, 10000])('within %d of the origin', (reach) => {
  const points = [[0, 0, 0, 0], [1, 1, 0, 0], ...scatter([reach, reach, reach, reach])];

  // A few of float32's last places.
  test.each(DISTANCES)('%s: %s', (include, glsl, ts) =>
    expectTwins({ include, glsl, ts, points, tolerance: reach * 1e-6 }),
  );

  test('angleOf, on the axes and diagonals too', () => {
    const compass = [-reach, -0, 0, reach].flatMap((x, _, all) => all.map((y) => [x, y]));
    return expectTwins({
      include: 'angle.glsl',
      glsl: 'angleOf(p.xy)',
      ts: lib.angleOf,
      points: [...compass, ...points],
      tolerance: 2e-7,
    });
  });
});

describe('truchet.glsl is exact', () => {
  const include = 'truchet.glsl';
  const points = [4, 1e6]
    .flatMap((reach) => scatter([reach, reach, reach]))
    .map((point) => point.map(Math.floor));

  test('randomOrientation and swapsDiagonals', () =>
    expectTwins({
      include,
      glsl: 'vec2(randomOrientation(ivec2(p.xy), int(p.z)), swapsDiagonals(int(p.z) & 3))',
      ts: (x, y, z) => [lib.randomOrientation(x, y, z), lib.swapsDiagonals(z & 3)],
      points,
      tolerance: 0,
    }));

  test('orient', () =>
    expectTwins({
      include,
      glsl: 'orient(p.xy, 37.0, int(p.z) & 3)',
      ts: (x, y, z) => [lib.orientX(x, 37, z & 3), lib.orientY(y, 37, z & 3)],
      points,
      tolerance: 0,
    }));

  test('paintedShare', () =>
    expectTwins({
      include,
      glsl: 'vec2(paintedShare(p.x / 8.0, true), paintedShare(p.x / 8.0, false))',
      ts: (x) => [lib.paintedShare(x / 8, true), lib.paintedShare(x / 8, false)],
      points,
      tolerance: 0,
    }));
});

// On a grid of 64ths, so that float32 holds even the finest layer's coordinates far from the origin.
describe.each([
  [1, 2e-4],
  [100, 2e-3],
])('wood.glsl within %d planks', (reach, tolerance) => {
  const points = scatter([reach, reach, 0.1]).map(([x, y, z]) => [
    Math.round(x * 64) / 64,
    Math.round(y * 64) / 64,
    Math.abs(z),
  ]);

  test('tone, fibres and years', () =>
    expectTwins({
      include: 'wood.glsl',
      glsl: 'vec3(woodTone(p.x), woodFibres(p.xy, p.z / 25.0, 7), woodYears(p.x, p.y, p.z, 5, 7))',
      ts: (x, y, z) => [lib.woodTone(x), lib.woodFibres(x, y, z / 25, 7), lib.woodYears(x, y, z, 5, 7)],
      points,
      tolerance,
    }));
});
