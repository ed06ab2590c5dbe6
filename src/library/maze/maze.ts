/** A cell's sides, anticlockwise. A set of sides is a number in which each has the bit `1 << side`. */
export const EAST = 0;
export const NORTH = 1;
export const WEST = 2;
export const SOUTH = 3;

export const opposite = (side: number): number => side ^ 2;

/** A grid of cells with walls between them. Cell `row * columns + column` counts from the bottom left. */
export class Maze {
  readonly columns: number;
  readonly rows: number;
  readonly cells: number;
  /** For each cell, the set of its sides that are open. */
  readonly sides: Uint8Array;
  passages = 0;

  /** Every wall is standing. */
  constructor(columns: number, rows: number) {
    if (![columns, rows].every((count) => Number.isInteger(count) && count > 0))
      throw new RangeError(`A maze has whole numbers of columns and rows, from 1, not ${columns}×${rows}.`);
    this.columns = columns;
    this.rows = rows;
    this.cells = columns * rows;
    this.sides = new Uint8Array(this.cells);
  }

  /** The cell beyond a side, or -1 at the border. */
  neighbour(cell: number, side: number): number {
    const { columns } = this;
    if (side === EAST) return (cell + 1) % columns === 0 ? -1 : cell + 1;
    if (side === WEST) return cell % columns === 0 ? -1 : cell - 1;
    if (side === NORTH) return cell + columns >= this.cells ? -1 : cell + columns;
    return cell < columns ? -1 : cell - columns;
  }

  /** The side of `cell` that faces a neighbour. */
  sideTowards(cell: number, neighbour: number): number {
    if (Math.abs(neighbour - cell) === this.columns) return neighbour > cell ? NORTH : SOUTH;
    return neighbour > cell ? EAST : WEST;
  }

  isOpen(cell: number, side: number): boolean {
    return (this.sides[cell] & (1 << side)) !== 0;
  }

  /** Takes down the wall between two neighbours. */
  carve(cell: number, neighbour: number): void {
    const side = this.sideTowards(cell, neighbour);
    this.sides[cell] |= 1 << side;
    this.sides[neighbour] |= 1 << opposite(side);
    this.passages++;
  }
}
