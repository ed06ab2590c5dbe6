// A side that runs JavaScript can be run again with other text, to trace it or to try a cure.

export interface ScriptFile {
  file: string;
  text: string;
  /** It is Diptych's own, and a person knows it only by their call of it. */
  isLibrary?: boolean;
}

/** Gives a file's new text. */
export type Rewrite = (file: ScriptFile) => string;

/** The global function to which instrumented code reports: `(report, value) => value`. */
export const REPORTER = '$report';

/** What instrumented code reported, in order: a report's index, then its value, and so on. */
export type Log = Float64Array;

export interface Logs {
  /** Outside the pixels' own turns, as while its modules were first run. */
  loading: Log;
  pixels: Log[];
}
