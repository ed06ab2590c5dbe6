import { layOutMaze, lineCover, passageDistance } from 'diptych';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scatter, useTwinCheck } from './twins.ts';

const expectTwins = useTwinCheck();

test('passageDistance agrees with its twin', () =>
  expectTwins({
    include: 'passages.glsl',
    glsl: 'passageDistance(p.xy, int(p.z))',
    ts: passageDistance,
    points: scatter([0.5, 0.5]).map((point, index) => [...point, index % 16]),
    tolerance: 1e-6,
  }));

test('lineCover agrees with its twin', () =>
  expectTwins({
    include: 'passages.glsl',
    glsl: 'lineCover(p.x, p.y, p.z)',
    ts: lineCover,
    points: scatter([0.7, 1, 10]).map((point) => point.map(Math.abs)),
    tolerance: 1e-5,
  }));

test('a maze is laid out inside its picture, in whole pixels', () => {
  const side = fc.integer({ min: 1, max: 2000 });
  const fits = ({ width, height, cells }) => {
    const { columns, rows, pitch, corner } = layOutMaze({ width, height, cells });
    expect([columns, rows, pitch].every((count) => Number.isInteger(count) && count >= 1)).toBe(true);
    if (Math.max(width, height) >= 3 * (cells + 1)) expect(Math.max(columns, rows)).toBe(cells);
    expect(corner[0]).toBeGreaterThanOrEqual(0);
    expect(corner[1]).toBeGreaterThanOrEqual(0);
  };
  fc.assert(
    fc.property(fc.record({ width: side, height: side, cells: fc.integer({ min: 1, max: 200 }) }), fits),
    { seed: 1 },
  );
});
