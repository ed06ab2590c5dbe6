// Drawing a maze. A cell's open sides are the bits of a number: 1 east, 2 north, 4 west and 8 south.
import { clamp, length } from './built-ins.ts';

/** The fewest pixels that can show a passage and a wall. */
const SMALLEST_PITCH = 3;

/**
 * For `prepare`: a maze with `cells` along the picture's longer side, or as many as can be seen, and a margin.
 * Its cells are `pitch` whole pixels wide, so that no pixel lies on a border. Cell (0, 0) starts at `corner`.
 */
export function layOutMaze({ width, height, cells }: { width: number; height: number; cells: number }) {
  const longer = Math.max(width, height);
  const withMargin = Math.max(Math.min(cells + 1, Math.floor(longer / SMALLEST_PITCH)), 1);
  const pitch = Math.min(Math.floor(longer / withMargin), width, height);
  const [columns, rows] = [width, height].map((side) =>
    Math.max(Math.floor((side * withMargin) / longer) - 1, 1),
  );
  return { columns, rows, pitch, corner: [(width - columns * pitch) >> 1, (height - rows * pitch) >> 1] };
}

/** How far a point is from the lines that join a cell's middle to its open sides. Takes -0.5..0.5, and gives 0..0.71. */
export function passageDistance(a: number, b: number, sides: number): number {
  const across = sides & (a > 0 ? 1 : 4) ? 0 : a;
  const along = sides & (b > 0 ? 2 : 8) ? 0 : b;
  return Math.min(length(across, b), length(a, along));
}

/** How much of a pixel, 0..1, is covered by a line whose middle is `distance` away. Both that and `width` are in cells. */
export function lineCover(distance: number, width: number, pitch: number): number {
  return clamp((width / 2 - distance) * pitch + 0.5, 0, 1);
}
