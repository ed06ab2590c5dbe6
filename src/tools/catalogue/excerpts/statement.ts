// All that an excerpt needs to know of code, in either language.

export interface Statement {
  /** From 1. For one that holds others, only its own: a loop's head, or a block's braces. */
  lines: number[];
  /** The variables that it names, those that it assigns to, and those that it brings into being. */
  reads: string[];
  writes: string[];
  declares: string[];
  /** The stage that it marks. */
  stage?: string;
  body?: Statement[];
}

/** A function of the twin's own file. */
export interface Routine {
  /** It gives a pixel's colour. */
  isEntry: boolean;
  body: Statement[];
}

export const linesFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
