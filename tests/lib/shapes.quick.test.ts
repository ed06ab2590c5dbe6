import { describe, expect, test } from 'vitest';
import * as lib from '../../src/library/index.ts';
import { scatter } from './twins.ts';

describe.each<[string, (x: number, y: number, z: number) => number, number[], number]>([
  ['circle', (x, y) => lib.circleDistance(x, y, 2), [-3, 4, 0], 3],
  ['box', (x, y) => lib.boxDistance(x, y, 2, 1, 0.5), [-4.5, 4.5, 0], 4.5],
  ['segment', (x, y) => lib.segmentDistance(x, y, 2, 0), [5, -4, 0], 5],
  ['sphere', (x, y, z) => lib.sphereDistance(x, y, z, 4), [1, -2, 2], -1],
  ['cube', (x, y, z) => lib.cubeDistance(x, y, z, 1.5, 0.5), [2, -3, 3], 2.5],
  ['torus', (x, y, z) => lib.torusDistance(x, y, z, 2, 0.5), [3, -4, 4], 4.5],
])('the distance to a %s', (_, distance, [px, py, pz], known) => {
  test('has a value worked out by Pythagoras', () => expect(distance(px, py, pz)).toBeCloseTo(known, 12));

  test('grows by 1 a unit, as a true distance does', () => {
    const e = 1e-7;
    for (const [x, y, z] of scatter([3, 3, 3])) {
      const here = distance(x, y, z);
      const slope =
        Math.hypot(distance(x + e, y, z) - here, distance(x, y + e, z) - here, distance(x, y, z + e) - here) /
        e;
      expect(slope).toBeCloseTo(1, 4);
    }
  });
});

test('smoothMin is min beyond its reach, and at most a quarter of that below it', () => {
  for (const [a, b] of scatter([2, 2])) {
    const dip = Math.min(a, b) - lib.smoothMin(a, b, 1);
    expect(dip > 0).toBe(Math.abs(a - b) < 1);
    expect(dip).toBeLessThanOrEqual(0.25);
    expect(lib.smoothMin(a, b, 0)).toBe(Math.min(a, b));
  }
});

test('angleOf undoes directionAt', () => {
  for (const [turns] of scatter([0.5])) expect(lib.angleOf(...lib.directionAt(turns))).toBeCloseTo(turns, 12);
});

test('scattered points keep apart and inside their ellipse', () => {
  const points = lib.scatterApart(12, 2, 1, 0.3, 5);
  expect(points).toHaveLength(12);
  points.forEach(([x, y], i) => {
    expect(Math.hypot(x / 2, y)).toBeLessThanOrEqual(1 + 1e-12);
    for (const [otherX, otherY] of points.slice(0, i))
      expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThanOrEqual(0.3);
  });
});

test('the four orientations are equally likely', () => {
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < 40000; i++)
    counts[lib.randomOrientation((i % 200) - 100, Math.floor(i / 200) - 100, 1)]++;
  // Four standard deviations.
  for (const count of counts) expect(Math.abs(count - 10000)).toBeLessThan(350);
});

test('wood stays in its stated ranges', () => {
  for (const [x, y, z] of scatter([50, 50, 1], 4000)) {
    expect(Math.abs(lib.woodFibres(x, y, 0, 3) + 0.25)).toBeLessThanOrEqual(0.75);
    expect(Math.abs(lib.woodYears(x, y, Math.abs(z) / 10, 9, 3) + 0.15)).toBeLessThanOrEqual(0.35);
  }
});
