import { clamp, mix, mod } from './built-ins.ts';
import type { Table } from './table.ts';

type Rgba = [r: number, g: number, b: number, a: number];

const NO_PICTURE =
  "texture() was given no picture. Set one, as in --set NAME=photo.png, or declare an 'image' parameter.";

/** GLSL's `texture` for a picture: `[r, g, b, a]` at `u, v` in 0..1, blended from the four nearest pixels. */
export function texture(picture: Table, u: number, v: number): Rgba {
  if (!picture?.data) throw new Error(NO_PICTURE);
  const { width, height, data } = picture;
  const repeats = picture.smooth === 'repeat';
  const x = u * width - 0.5;
  const y = v * height - 0.5;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = within(column, width, repeats) * 4;
  const right = within(column + 1, width, repeats) * 4;
  const below = within(row, height, repeats) * width * 4;
  const above = within(row + 1, height, repeats) * width * 4;
  const across = x - column;
  const up = y - row;
  return [
    blended(data, left, right, below, above, across, up),
    blended(data, left + 1, right + 1, below, above, across, up),
    blended(data, left + 2, right + 2, below, above, across, up),
    blended(data, left + 3, right + 3, below, above, across, up),
  ];
}

/** One channel, between two columns and two rows. */
const blended = (
  data: Float32Array,
  left: number,
  right: number,
  below: number,
  above: number,
  across: number,
  up: number,
): number =>
  mix(
    mix(data[below + left], data[below + right], across),
    mix(data[above + left], data[above + right], across),
    up,
  );

const within = (cell: number, size: number, repeats: boolean): number =>
  (repeats ? mod(cell, size) : clamp(cell, 0, size - 1)) | 0;

/** `[r, g, b, a]` at a pixel of a canvas that the picture covers: centred, cropped, and never stretched. */
export function coverAt(picture: Table, x: number, y: number, width: number, height: number): Rgba {
  const zoom = Math.max(width / picture.width, height / picture.height);
  const u = 0.5 + (x - 0.5 * width) / (zoom * picture.width);
  const v = 0.5 + (y - 0.5 * height) / (zoom * picture.height);
  return texture(picture, u, v);
}

/** How bright a colour looks, in 0..1, by the weights of Rec. 709. */
export function luma(colour: readonly number[]): number {
  return 0.2126 * colour[0] + 0.7152 * colour[1] + 0.0722 * colour[2];
}
