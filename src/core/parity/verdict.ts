import type { Region } from '../region.ts';
import type { Mismatches } from './mismatches.ts';

export type Verdict = 'exact' | 'match' | 'mismatch' | 'inconclusive';
export type Outcome = Verdict | 'error';

export const DEFAULT_TOLERANCE = 1 / 512;

/** A pixel, counted from the bottom left, and both sides' colours there. */
export interface Spot {
  x: number;
  y: number;
  reference: number[];
  candidate: number[];
}

/** What comparing two frames found. Errors leave out proven edges, outlines and values that are not finite: all are counted. */
export interface Tally {
  pixels: number;
  mismatches: number;
  edges: number;
  /** The pixels of a canvas's anti-aliased outlines that agree with the other side's coverage of them. */
  outlines: number;
  /** The mismatches with NaN or infinity on either side. */
  nonFinite: number;
  maxError: number;
  meanError: number;
  /** The first pixel that is not finite, or else the one with the largest error. Missing if there is no error. */
  worst?: Spot;
  /** The smallest rectangle that holds every mismatch, and the mismatches themselves. */
  box?: Region;
  where?: Mismatches;
}

/** What comparing two sides' buffers found. */
export interface CellTally {
  /** The first that differs. Missing where several agree. */
  buffer?: string;
  generation: number;
  cells: number;
  mismatches: number;
  maxError: number;
  /** Of the buffers that are compared as pictures: their proven edges, and why they show too little. */
  edges?: number;
  doubt?: string;
  /** A cell that differs, and its numbers on both sides. */
  first?: Spot;
}

export interface Comparison extends Tally {
  verdict: Verdict;
  tolerance: number;
  /** Why the verdict is `inconclusive`. */
  doubt?: string;
  /** The pictures agree within tolerance, but vary too little to show much by that. */
  isFaint?: boolean;
  /** For a pair with buffers. One wrong cell is a mismatch, even if no pixel is. */
  grid?: CellTally;
}

export function judge(tally: Tally, tolerance: number): Comparison {
  const { pixels, mismatches, edges, outlines, maxError } = tally;
  if (mismatches > 0) return { verdict: 'mismatch', tolerance, ...tally };
  if (edges > pixels / 10 && edges > 16) {
    const doubt = `${edges} of ${pixels} pixels lie on edges, which leaves too little to compare. Make hard-edged features a whole number of pixels wide.`;
    return { verdict: 'inconclusive', tolerance, ...tally, doubt };
  }
  return { verdict: maxError + edges + outlines === 0 ? 'exact' : 'match', tolerance, ...tally };
}

const WORST_FIRST: readonly Outcome[] = ['error', 'mismatch', 'inconclusive', 'match', 'exact'];

export const isWorse = (a: Outcome, b: Outcome): boolean => WORST_FIRST.indexOf(a) < WORST_FIRST.indexOf(b);

export const passes = (outcome: Outcome): boolean => outcome === 'exact' || outcome === 'match';

/** Errors are tiny, and only their order of size matters. */
export function formatError(error: number): string {
  return error === 0 ? '0' : error < 0.001 ? error.toExponential(1) : String(Number(error.toPrecision(2)));
}

/** Two lists of numbers, with as many digits as it takes to tell them apart. Nine tell any two floats apart. */
export function formatApart(a: readonly number[], b: readonly number[]): [string, string] {
  const format = (values: readonly number[], digits: number) =>
    values.map((value) => Number(value.toPrecision(digits))).join(', ');
  const digits = [4, 5, 6, 7, 8].find((each) => format(a, each) !== format(b, each)) ?? 9;
  return [format(a, digits), format(b, digits)];
}
