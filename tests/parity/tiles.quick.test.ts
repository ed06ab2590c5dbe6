// Several tiles of a comparison are in hand at once. That must not show in its result.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { REGIONS_AT_ONCE } from '../../src/core/painter.ts';
import { compare, TILE } from '../../src/core/parity/compare.ts';
import { valuesFor } from '../../src/core/region.ts';
import { recycle } from '../../src/core/spare-values.ts';

const TILES = 20;
const SIZE = { width: TILES * TILE, height: 2 };

/** Each tile is one grey, and takes as long as `wait` says. */
const painterOf = (grey: (index: number) => number, wait = async (_index: number, _signal) => {}) => ({
  async paint(region, signal) {
    await wait(region.x / TILE, signal);
    return valuesFor(region).fill(grey(region.x / TILE));
  },
});

test('the first tile is painted alone, and then a few at once', async () => {
  const counts = [];
  let count = 0;
  const reference = painterOf(
    () => 0.5,
    async () => {
      counts.push(++count);
      await sleep(1);
      count--;
    },
  );
  await compare({ reference, candidate: painterOf(() => 0.5) }, SIZE);
  expect([counts.length, counts[1], Math.max(...counts)]).toEqual([TILES, 1, REGIONS_AT_ONCE]);
});

test('tiles count in order, whichever ends first, and the worst keeps its values', async () => {
  const wrong = (index: number) => (index === 5 || index === 6 ? 1 : index / 1e4);
  const reference = painterOf(wrong, (index) => sleep(index === 5 ? 20 : 0));
  const seen = [];
  const onTile = ({ tile }) => seen.push(tile.x / TILE);
  const { worst, where, mismatches } = await compare({ reference, candidate: painterOf(() => 0) }, SIZE, {
    onTile,
  });
  expect(seen).toEqual([...Array(TILES).keys()]);
  expect([mismatches, worst.x]).toEqual([4 * TILE, 5 * TILE]);
  expect(where.worstTile.reference).toEqual(new Float32Array(8 * TILE).fill(1));
});

test.each([0, 2])('a failure in tile %i stops the others', async (failing) => {
  const signals = [];
  const reference = painterOf(
    () => 0,
    async (index, signal) => {
      signals.push(signal);
      if (index === failing) throw new Error('no paint');
      if (index > failing) await sleep(60_000, 0, { signal });
    },
  );
  await expect(compare({ reference, candidate: painterOf(() => 0) }, SIZE)).rejects.toThrow('no paint');
  expect(signals.length).toBeLessThanOrEqual(failing ? failing + REGIONS_AT_ONCE : 1);
  expect(signals.every(({ aborted }) => aborted)).toBe(true);
});

test('recycled values are left empty, and their memory comes back as zeros', () => {
  const size = { width: 3, height: 5 };
  const used = valuesFor(size).fill(7);
  recycle(used);
  const [first, second] = [valuesFor(size), valuesFor(size).fill(1)];
  expect([used.length, second.length]).toEqual([0, 60]);
  expect(first).toEqual(new Float32Array(60));
});
