import { texture } from '../../library/picture.ts';
import { fillTable, makeTable, type Table } from '../../library/table.ts';

/** Each level is half as large as the one before, and blended from it at the centres of its cells, as GPUs do it. */
export function mipmapsOf({ width, height, data }: Table): Table[] {
  if ((width === 1 && height === 1) || data.length < width * height * 4) return [];
  const larger = { width, height, data };
  const half = makeTable(Math.max(width >> 1, 1), Math.max(height >> 1, 1), 4);
  fillTable(half, (column, row) => texture(larger, (column + 0.5) / half.width, (row + 0.5) / half.height));
  return [half, ...mipmapsOf(half)];
}
