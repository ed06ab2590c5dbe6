// A sketch's origin is split into whole cells and a fraction. If the two parts disagreed, a moving picture would jump.

import { expect, test } from 'vitest';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();

/** At 64 pixels and a scale of 4, a cell is 16 pixels wide. */
async function paint(id: string, set: Record<string, string>, time: string, x: number, y: number) {
  const scene = await sceneOf(session, id, { size: '64x64', time, set });
  return painterOf(session, 'cpu', scene).paint({ x, y, width: 32, height: 32 });
}

const widestGap = (a: Float32Array, b: Float32Array) =>
  Math.max(...a.map((value, i) => Math.abs(value - b[i])));

test.each(['value-noise', 'perlin', 'simplex', 'voronoi', 'marble', 'domain-warp', 'terrain'])(
  '%s slides with a far offset, late in time',
  async (id) => {
    const at = (offset: string, shift: number) => paint(id, { scale: '4', offset }, '3600', shift, shift);
    const moved = await at('9002,-8998', 0);
    expect(widestGap(await at('9000,-9000', 32), moved)).toBeLessThan(1e-3);
    expect(widestGap(await at('9000,-9000', 0), moved)).toBeGreaterThan(0.1);
  },
);

test('clouds slide with the wind, an hour on', async () => {
  const set = { scale: '4', perspective: '0', wind: '1', change: '0', cover: '0.7' };
  const before = await paint('clouds', set, '3598', 0, 0);
  expect(widestGap(await paint('clouds', set, '3600', 32, 0), before)).toBeLessThan(1e-3);
  expect(widestGap(await paint('clouds', set, '3600', 0, 0), before)).toBeGreaterThan(0.1);
});

test('white noise does not jump as its clock turns over', async () => {
  const at = (time: string) => paint('white-noise', { rate: '1' }, time, 0, 0);
  const after = await at('3600');
  expect(widestGap(await at('3599.9997'), after)).toBeLessThan(0.02);
  expect(widestGap(await at('3599'), after)).toBeGreaterThan(0.1);
});
