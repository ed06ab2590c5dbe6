import type { Point } from '../../core/sketch/params.ts';
import { type Case, coloursAt } from './case.ts';
import type { Sample } from './parting/experiments.ts';

const MOST_WRONG = 24;
const OTHERS = 24;

/** Steps of the golden ratio are spread evenly, however few are taken. */
const golden = (index: number): number => (0.5 + index * 0.618034) % 1;

/** Wrong pixels first. Then come others from all over the picture, since a repair must leave the right ones right. */
export async function samplesOf({ sides, size, wrong, signal }: Case): Promise<Sample[]> {
  const spread = new Set([
    ...wrong.map((_, index) => wrong[Math.floor(golden(index) * wrong.length)]),
    ...wrong,
  ]);
  const others = Array.from(
    { length: OTHERS },
    (_, index): Point => [
      Math.floor(((index + 0.5) / OTHERS) * size.width),
      Math.floor(golden(index) * size.height),
    ],
  );
  const pixels = [...[...spread].slice(0, MOST_WRONG), ...others];
  const colours = await coloursAt(sides.reference, pixels, signal);
  return pixels.map(([x, y], index) => ({
    x: x + 0.5,
    y: y + 0.5,
    wanted: [...colours.subarray(index * 4, index * 4 + 4)],
  }));
}
