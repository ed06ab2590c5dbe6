import { expect, test } from 'vitest';
import { largestGap, pictureOf, range } from '../support/picture.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

test('a game opens with six beans in each of twelve pits', async () => {
  const { heaps } = (await pictureOf(session, 'mancala', { preset: 'bohnenspiel', size: '8x8' })).u;
  const isBean = (at: number) => heaps.data[4 * at + 2] !== 0 || heaps.data[4 * at + 3] !== 0;
  const counts = range(heaps.height).map(
    (heap) => range(heaps.width).filter((i) => isBean(heap * heaps.width + i)).length,
  );
  expect(counts).toEqual([...range(12).map(() => 6), 0, 0, 0, 0]);
});

test.each(['1', '2', '3'])('no bean or shadow is cut off where two heaps meet, at seed %s', async (seed) => {
  const { u, sample } = await pictureOf(session, 'mancala', {
    seed,
    size: '300x100',
    set: { angle: '0', beans: '8', played: '0.5' },
  });
  const beside = (shift: number) =>
    range(200)
      .flatMap((i) => [
        [(i - 100) / 25, shift],
        ...range(7).map((border) => [border - 3 + shift, (i - 100) / 100]),
      ])
      .map(([x, y]) => [150 + x / u.pixel, 50 + y / u.pixel]);
  expect(largestGap(await sample(beside(-1e-6)), await sample(beside(1e-6)))).toBeLessThan(1 / 512);
});
