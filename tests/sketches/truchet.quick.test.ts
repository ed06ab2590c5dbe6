import { describe, expect, test } from 'vitest';
import { smoothstep } from '../../src/library/index.ts';
import { largestGap, pictureOf, range } from '../support/picture.ts';
import { useSession } from '../support/session.ts';

const session = useSession();
const SIZE = { size: '200x200' };

describe('a plain tile is its formula', () => {
  test.each<[string, (a: number, b: number) => number]>([
    ['truchet-maze', (a, b) => smoothstep(a - 0.3, a, b) - smoothstep(a, a + 0.3, b)],
    ['truchet-triangles', (a, b) => Number(b >= a)],
    [
      'truchet-arcs',
      (a, b) => Number([Math.hypot(a, b), Math.hypot(1 - a, 1 - b)].some((r) => r > 0.4 && r < 0.6)),
    ],
  ])('%s', async (id, formula) => {
    const choices = { ...SIZE, preset: 'plain', set: { smooth: String(id === 'truchet-maze') } };
    const picture = await pictureOf(session, id, choices);
    const position = await pictureOf(session, id, { ...choices, stage: 'position' });
    const pixels = range(200).flatMap((y) => range(200).map((x) => [x, y]));
    const painted = pixels.map(([x, y]) => picture.at(x, y));
    const expected = pixels.map(([x, y]) => formula(position.at(x, y, 0), position.at(x, y, 1)));
    expect(largestGap(painted, expected)).toBeLessThan(1e-5);
  });
});

describe('lines join across borders', () => {
  // The largest jump in colour from just before a border to just after it, upright and level.
  async function jumpAtBorders(id: string, set: Record<string, string>, stage?: string) {
    const { u, sample } = await pictureOf(session, id, {
      size: '480x480',
      set: { tiles: '4', ...set },
      stage,
    });
    const beside = (shift: number) =>
      [1, 2, 3].flatMap((i) =>
        range(480).flatMap((along) => [
          [i * u.side + shift, along + 0.5],
          [along + 0.5, i * u.side + shift],
        ]),
      );
    return largestGap(await sample(beside(-1e-4)), await sample(beside(1e-4)));
  }

  test('truchet-maze, but only with its joins', async () => {
    expect(await jumpAtBorders('truchet-maze', {})).toBeLessThan(0.001);
    expect(await jumpAtBorders('truchet-maze', { joins: 'false' })).toBeGreaterThan(0.5);
  });

  test('truchet-arcs, with its two colours', async () =>
    expect(await jumpAtBorders('truchet-arcs', {})).toBeLessThan(0.001));

  test.each(
    ['diagonal', 'circular'].flatMap((shape) => ['1', '2', '3', '10'].map((lines) => ({ shape, lines }))),
  )('truchet-lines: $lines $shape', async (set) =>
    expect(await jumpAtBorders('truchet-lines', set, 'ink')).toBeLessThan(0.001),
  );
});

test.each(['random', 'lozenges'])('%s tiles slide without a jump, an hour in', async (arrangement) => {
  const frameAt = (time: string) =>
    pictureOf(session, 'truchet-triangles', { ...SIZE, time, set: { arrangement, tiles: '10', drift: '1' } });
  // The scroll starts over at 3600 tiles, between the two.
  const [before, after] = [await frameAt('3599'), await frameAt('3601')];
  const strip = ({ at }: typeof before, from: number) =>
    range(160).flatMap((x) => range(200).map((y) => at(from + x, y)));
  expect(largestGap(strip(before, 40), strip(after, 0))).toBe(0);
});

describe('truchet-pairs, counted from its pixels', () => {
  type Bitmap = number[][];
  const turn = (bitmap: Bitmap) =>
    bitmap.map((row, y) => row.map((_, x) => bitmap[x][bitmap.length - 1 - y]));
  const classOf = (bitmap: Bitmap) =>
    [bitmap, turn(bitmap), turn(turn(bitmap)), turn(turn(turn(bitmap)))].map(String).sort()[0];
  const distinct = (items: unknown[]) => new Set(items.map(String)).size;

  // Each slot's picture, on cards of one colour, and the class that it is filed under.
  async function slots(show: string, dots: boolean) {
    const cards = Object.fromEntries(
      ['paper', 'first', 'second', 'third', 'fourth'].map((name) => [name, '#808080']),
    );
    const choices = { size: '300x300', set: { ...cards, show, dots: String(dots), smooth: 'false' } };
    const { u, at } = await pictureOf(session, 'truchet-pairs', choices);
    const filed = await pictureOf(session, 'truchet-pairs', { ...choices, stage: 'class' });
    return range(u.pairs.width * u.pairs.height).map((i) => {
      const left = u.corner[0] + (i % u.pairs.width) * u.slot;
      const bottom = u.corner[1] + Math.floor(i / u.pairs.width) * u.slot;
      return {
        bitmap: range(u.slot).map((y) => range(u.slot).map((x) => at(left + x, bottom + y))),
        card: filed.at(left, bottom),
      };
    });
  }

  test('there are 64 ways when the first tile is marked', async () => {
    const ways = await slots('ways', true);
    expect(ways).toHaveLength(64);
    expect(distinct(ways.map(({ bitmap }) => bitmap))).toBe(64);
  });

  test.each([
    ['ways', 64, 32],
    ['figures', 32, 32],
    ['classes', 10, 10],
  ])(
    '%s: %d slots hold %d figures, and each of the 10 classes has its own card',
    async (show, count, figures) => {
      const shown = await slots(show, false);
      expect(shown).toHaveLength(count);
      expect(distinct(shown.map(({ bitmap }) => bitmap))).toBe(figures);
      expect(distinct(shown.map(({ bitmap }) => classOf(bitmap)))).toBe(10);
      expect(distinct(shown.map(({ card }) => card))).toBe(10);
      expect(distinct(shown.map(({ bitmap, card }) => [card, classOf(bitmap)]))).toBe(10);
    },
  );
});
