/** A grid of numbers, one to four a cell, row 0 first. The shader gets it as a `sampler2D`. */
export interface Table {
  width: number;
  height: number;
  data: Float32Array;
  /** For a picture: a shader's `texture` blends neighbouring cells, and this is what it does past the edge. */
  smooth?: 'clamp' | 'repeat';
}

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
  const channels = channelsOf(table);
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
export function cellAt(table: Table, column: number, row: number, channel = 0): number {
  if (column < 0 || row < 0 || column >= table.width || row >= table.height) return 0;
  return table.data[(row * table.width + column) * channelsOf(table) + channel];
}

/** The same on a table whose opposite edges join. Takes a cell up to one table's width or height outside it. */
export function wrappedCellAt(table: Table, column: number, row: number, channel = 0): number {
  const { width, height } = table;
  const x = column < 0 ? column + width : column < width ? column : column - width;
  const y = row < 0 ? row + height : row < height ? row : row - height;
  return cellAt(table, x, y, channel);
}

/** A weighted sum of the eight cells round one in the table, whose opposite edges join. */
export function sumAround(
  table: Table,
  column: number,
  row: number,
  channel: number,
  beside: number,
  diagonal: number,
): number {
  const { width, height, data } = table;
  const across = channelsOf(table);
  const up = width * across;
  const at = row * up + column * across + channel;
  const east = column + 1 < width ? across : across - up;
  const west = column > 0 ? -across : up - across;
  const above = at + (row + 1 < height ? up : up - data.length);
  const below = at + (row > 0 ? -up : data.length - up);
  return (
    beside * (data[at + east] + data[above] + data[at + west] + data[below]) +
    diagonal * (data[above + east] + data[above + west] + data[below + west] + data[below + east])
  );
}

/** Grids have four channels and are read most, so they are spared the division. */
function channelsOf({ width, height, data }: Table): number {
  return data.length === width * height * 4 ? 4 : (data.length / (width * height)) | 0;
}
