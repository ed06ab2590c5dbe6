import type { Table } from '../sketch/define.ts';

/** A table of zeros, with one to four numbers a cell. */
export function makeTable(width: number, height: number, channels = 1): Table {
  return { width, height, data: new Float32Array(width * height * channels) };
}

/** Sets every cell to what `cell` gives for it: one number, or as many as the table has channels. */
export function fillTable(
  table: Table,
  cell: (column: number, row: number) => number | readonly number[],
): Table {
  const { width, height, data } = table;
  const channels = data.length / (width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += channels) {
      const value = cell(column, row);
      if (typeof value === 'number') data[at] = value;
      else for (let i = 0; i < value.length && i < channels; i++) data[at + i] = value[i];
    }
  }
  return table;
}

/** One of a cell's numbers, or 0 for a cell outside the table. Takes whole numbers, and a channel that the table has. */
export function cellAt({ width, height, data }: Table, column: number, row: number, channel = 0): number {
  if (column < 0 || row < 0 || column >= width || row >= height) return 0;
  // Grids have four channels and are read most, so they are spared the division.
  const cells = width * height;
  const channels = data.length === cells * 4 ? 4 : (data.length / cells) | 0;
  return data[(row * width + column) * channels + channel];
}

/** The same on a table whose opposite edges join. Takes a cell up to one table's width or height outside it. */
export function wrappedCellAt(table: Table, column: number, row: number, channel = 0): number {
  const { width, height } = table;
  const x = column < 0 ? column + width : column < width ? column : column - width;
  const y = row < 0 ? row + height : row < height ? row : row - height;
  return cellAt(table, x, y, channel);
}
