// An exercise is only text. Reading one runs none of its code.

export const KINDS = ['to-shader', 'to-loop', 'differ', 'remix'] as const;
export type Kind = (typeof KINDS)[number];

/** Both twins, under the names that a draft gives them. */
export interface Code {
  cpu: string;
  shader: string;
}

/** A line of the learner's twin. One with a mark is in the starter alone (`-`), or in the solution alone (`+`). */
export interface Line {
  text: string;
  mark?: '-' | '+';
}

/** What an exercise has unless it is a remix. */
export interface Puzzle {
  /** The twin that the learner writes. The other is fixed. */
  part: keyof Code;
  lines: Line[];
  solution: Code;
}

/** `summary`, `task`, `hints` and `afterwards` are Markdown. */
export interface Exercise {
  kind: Kind;
  title: string;
  /** The task's first paragraph. */
  summary: string;
  task: string;
  starter: Code;
  /** A p5 sketch stands in the loop's place. */
  isP5?: true;
  puzzle?: Puzzle;
  hints: string[];
  /** Shown once it is passed. */
  afterwards: string;
}

/** An exercise's file, as a site holds it. */
export interface ExerciseFile {
  id: string;
  text: string;
  /** Why it cannot be read. */
  problem?: string;
}
