import type { Region } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';

/** Along the picture's longer side, in each wave. The second finds a loop that is endless in a small patch alone. */
export const SAMPLES_ALONG = [8, 32];

/** A few of the picture's own pixel centres, spread over it. */
export function samplePixels(size: Size, along = SAMPLES_ALONG[0]): Region {
  const spacing = Math.ceil(Math.max(size.width, size.height) / along);
  const [[x, width], [y, height]] = [size.width, size.height].map((side) => {
    const count = Math.ceil(side / spacing);
    const first = (side - 1 - (count - 1) * spacing) >> 1;
    return [first + 0.5 - spacing / 2, count];
  });
  return { x, y, width, height, spacing };
}
