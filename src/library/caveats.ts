// For a sketch's `caveats`: a sentence where the picture has less than was asked for, and else nothing.

/** Such as "6 of 10 octaves are painted: …". One that is only partly there counts as painted. */
export function countCaveat(painted: number, asked: number, things: string, why: string): string | undefined {
  const count = Math.max(Math.ceil(painted), 0);
  if (count >= asked) return undefined;
  return `${count} of ${Number(asked.toPrecision(4))} ${things} ${count === 1 ? 'is' : 'are'} painted: ${why}.`;
}

/** For `visibleOctaves` and `planOctaves`. */
export const octavesCaveat = (painted: number, asked: number): string | undefined =>
  countCaveat(painted, asked, 'octaves', 'the rest are finer than a pixel');

/** For `planView`. */
export const viewCaveat = (u: { width: number; height: number; scale: number; perPixel: number }) =>
  countCaveat(u.perPixel * Math.min(u.width, u.height), u.scale, 'cells across', 'each needs four pixels');

/** For `planTiles`. */
export const tilesCaveat = (u: { width: number; height: number; tiles: number; side: number }) =>
  countCaveat(Math.min(u.width, u.height) / u.side, u.tiles, 'tiles across', 'each takes whole pixels');

/** For `layOutMaze`. */
export const mazeCaveat = (u: { cells: number; columns: number; rows: number }) =>
  countCaveat(Math.max(u.columns, u.rows), u.cells, 'cells across', 'each needs three pixels');
