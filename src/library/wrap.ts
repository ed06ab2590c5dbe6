import { mod } from './built-ins.ts';

/**
 * `mod` for whole numbers: 0..`period` - 1. A period of 0 leaves the cell as it is.
 * Most cells are in range already, and are spared the division.
 */
export const wrap = (cell: number, period: number): number =>
  period === 0 || (cell >= 0 && cell < period) ? cell : mod(cell, period);

/** The way from a wrapped cell to the next: 1, or from the last cell back to the first. */
export const stepWrapped = (cell: number, period: number): number => (cell + 1 === period ? -cell : 1);
