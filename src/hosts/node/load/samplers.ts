import { Problem } from '../../../common/problem.ts';
import { premultiplied } from '../../../core/colours.ts';
import { wholeOf } from '../../../core/region.ts';
import type { Table } from '../../../core/sketch/define.ts';
import { MAX_PAGE_SIDE } from '../../../core/state/state.ts';
import type { Home } from '../../../glsl/passes/translate.ts';
import { valuesIn } from '../../../sides/picture/read.ts';
import { shownPath } from '../files/paths.ts';
import { readPicture } from '../files/read.ts';

/** A picture for a sampler, filtered, turned and multiplied as the shader's home tool would. */
export async function readSampler(file: string, home: Home): Promise<Table> {
  const picture = await readPicture(file);
  const { width, height } = picture;
  if (Math.max(width, height) > MAX_PAGE_SIDE) {
    const message = `It is ${width}x${height}, and a sampler takes up to ${MAX_PAGE_SIDE} a side.`;
    throw new Problem('limit', message, { file: shownPath(file) });
  }
  const data = valuesIn(picture, wholeOf(picture));
  if (home === 'p5' || home === 'qt') {
    // Both multiply a texture by its alpha, and start it at its top row.
    premultiplied(data);
    const length = width * 4;
    for (let low = 0, high = data.length - length; low < high; low += length, high -= length) {
      const row = data.slice(low, low + length);
      data.copyWithin(low, high, high + length).set(row, high);
    }
  }
  return { width, height, data, smooth: home === 'shadertoy' ? 'repeat' : 'clamp' };
}
