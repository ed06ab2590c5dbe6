// What `pixel` may return. This file is bundled into each sketch.

import type { Colour } from '../../core/sketch/define.ts';

export function write(colour: Colour, out: Float32Array, at: number): void {
  if (typeof colour === 'number') {
    out[at] = out[at + 1] = out[at + 2] = colour;
    out[at + 3] = 1;
    return;
  }
  const length = typeof colour === 'object' ? colour?.length : 0;
  if (length !== 3 && length !== 4) throw wrongShape(colour);
  const red = colour[0];
  const green = colour[1];
  const blue = colour[2];
  const alpha = length === 4 ? colour[3] : 1;
  if (isNoValue(red) || isNoValue(green) || isNoValue(blue) || isNoValue(alpha))
    throw wrongShape(length === 4 ? [red, green, blue, alpha] : [red, green, blue]);
  out[at] = red;
  out[at + 1] = green;
  out[at + 2] = blue;
  out[at + 3] = alpha;
}

/** A typed array would quietly take null, '' and [] for 0. */
const isNoValue = (value: unknown): boolean => typeof value === 'object' || typeof value === 'string';

function wrongShape(colour: unknown): Error {
  const got = colour instanceof Promise ? 'a promise' : JSON.stringify(colour);
  return new Error(
    `pixel, and a buffer's function, must return a number, [r, g, b] or [r, g, b, a], not ${got}.`,
  );
}
