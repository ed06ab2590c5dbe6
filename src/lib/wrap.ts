import { mod } from './built-ins.ts';

/** `mod` for whole numbers: 0..`period` - 1. Most cells are in range already, and are spared the division. */
export const wrap = (cell: number, period: number): number =>
  cell >= 0 && cell < period ? cell : mod(cell, period);
