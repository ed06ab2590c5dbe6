// A proof costs many paintings of each pixel. Where a tile is wrong throughout, few can change what is reported.
import { errorBetween } from './scan.ts';

/** Up to so many suspects are all tried. */
const CROWD = 1024;
const SAMPLE = 256;
/** If more of the sample may yet be excused, the count of mismatches depends on trying all. */
const MOST_HOPEFUL = 1 / 4;

/**
 * The suspects to try. `hopefulAmong` drops pixels that cannot be excused. If it drops most of a sample,
 * the verdict is settled, and only a larger error than any that it dropped can be the tile's worst.
 */
export async function worthTrying(
  suspects: number[],
  [a, b]: [Float32Array, Float32Array],
  hopefulAmong: (pixels: number[]) => Promise<number[]>,
): Promise<number[]> {
  if (suspects.length <= CROWD) return suspects;
  // Odd, or all might lie in one column.
  const stride = (suspects.length / SAMPLE) | 1;
  const sample = suspects.filter((_, at) => at % stride === 0);
  const hopeful = new Set(await hopefulAmong(sample));
  if (hopeful.size > sample.length * MOST_HOPEFUL) return suspects;
  const errorAt = (pixel: number) => errorBetween(a, pixel, b, pixel);
  const certain = Math.max(...sample.filter((pixel) => !hopeful.has(pixel)).map(errorAt));
  return suspects.filter((pixel) => errorAt(pixel) > certain);
}
