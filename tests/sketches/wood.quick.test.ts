import { expect, test } from 'vitest';
import { mix, smoothstep, valueNoise } from '../../src/library/index.ts';
import { largestGap, pictureOf, range } from '../support/picture.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

test('plain wood is exactly the formula', async () => {
  const { at } = await pictureOf(session, 'wood', { preset: 'plain', size: '90x50' });
  const [dark, light] = [
    [0x3b, 0x23, 0x10],
    [0x7a, 0x4b, 0x24],
  ];
  const values = range(50).flatMap((y) =>
    range(90).flatMap((x) => range(3).map((channel) => [x, y, channel])),
  );
  const expected = values.map(([x, y, channel]) => {
    const [across, along] = [(x + 0.5) / 90, (y + 0.5) / 50];
    const wave = Math.sin(across * 30 + valueNoise(along * 2, across * 15, 1) * 8);
    return mix(dark[channel], light[channel], smoothstep(-0.8, 0.8, wave)) / 255;
  });
  expect(
    largestGap(
      values.map(([x, y, channel]) => at(x, y, channel)),
      expected,
    ),
  ).toBeLessThan(1e-7);
});

test.each<Record<string, string>>([{}, { stretch: '0.5', grain: '7.3', rings: '2' }, { hash: 'sine' }])(
  'opposite edges join only when seamless: %j',
  async (set) => {
    const seam = async (seamless: string) => {
      const { sample } = await pictureOf(session, 'wood', { size: '600x40', set: { ...set, seamless } });
      const edges = (far: number) =>
        range(40).flatMap((i) => [
          [600 * far, i],
          [15 * i, 40 * far],
        ]);
      return largestGap(await sample(edges(0)), await sample(edges(1)));
    };
    expect(await seam('true')).toBeLessThan(1e-4);
    expect(await seam('false')).toBeGreaterThan(0.05);
  },
);
