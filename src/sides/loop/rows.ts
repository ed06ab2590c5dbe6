// The loop over a row of pixels. This file is bundled into each sketch.

import type { Colour } from '../../core/sketch/define.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import { write } from './colour.ts';

export type Pixel = (x: number, y: number, u: Inputs) => Colour;

type RowArguments = Parameters<typeof paintRow> extends [Pixel, ...infer Rest] ? Rest : never;

/** `paintRow` for one `pixel`, as inline-rows.ts writes it. */
export type InlinedRow = (store: typeof write, ...rest: RowArguments) => void;

const REHEARSED_PAIRS = 1000;
const REHEARSAL_MS = 30;

export function paintRow(
  pixel: Pixel,
  u: Inputs,
  left: number,
  y: number,
  spacing: number,
  out: Float32Array,
  start: number,
  width: number,
): void {
  for (let column = 0; column < width; column++)
    write(pixel(left + (column + 0.5) * spacing, y, u), out, (start + column) * 4);
}

/**
 * Runs pairs of pixels from all over the picture. V8 compiles only the branches that it has seen taken, and a long
 * function takes a tenth of a second to compile again each time that the rows reach a new one.
 */
export function rehearse(row: InlinedRow, u: Inputs): void {
  const count = Math.min(REHEARSED_PAIRS, ((u.width - 1) * u.height) / 32);
  const out = new Float32Array(8);
  for (let i = 1, end = performance.now() + REHEARSAL_MS; i <= count && performance.now() < end; i++) {
    // Steps by the plastic ratio cover a square evenly.
    const x = Math.floor(((i * 0.7548776662) % 1) * (u.width - 1));
    const y = Math.floor(((i * 0.569840291) % 1) * u.height);
    row(write, u, x, y + 0.5, 1, out, 0, 2);
  }
}
