import type { ComparedTile } from '../../../src/core/parity/compare.ts';
import { errorBetween } from '../../../src/core/parity/scan.ts';
import { rgbOf } from '../../../src/core/sketch/literals.ts';

/** Blue, orange and a darker green stay apart for the colour-blind, and all stand out from the greys. */
export const MAP_COLOURS = { agrees: '#3a3a3a', outline: '#1f9d6b', edge: '#38b6ff', mismatch: '#ff6a1f' };

/** The picture in dark greys that lighten as an error nears the tolerance, with outlines, edges and mismatches on top. */
export function differenceMap(
  { reference, candidate, edges, outlines, mismatches }: ComparedTile,
  tolerance: number,
): Float32Array {
  const map = new Float32Array(reference.length);
  for (let i = 0; i < map.length; i += 4) {
    const light = Math.min(Math.max((reference[i] + reference[i + 1] + reference[i + 2]) / 3, 0), 1);
    const error = Math.min(errorBetween(reference, i / 4, candidate, i / 4) / tolerance, 1);
    map[i] = map[i + 1] = map[i + 2] = 0.06 + 0.18 * light + 0.4 * error;
    map[i + 3] = 1;
  }
  const mark = (pixels: number[], colour: string) => {
    const [red, green, blue] = rgbOf(colour);
    for (const pixel of pixels) {
      map[pixel * 4] = red;
      map[pixel * 4 + 1] = green;
      map[pixel * 4 + 2] = blue;
    }
  };
  mark(outlines, MAP_COLOURS.outline);
  mark(edges, MAP_COLOURS.edge);
  mark(mismatches, MAP_COLOURS.mismatch);
  return map;
}
