// How far someone has come with one exercise, in the form that the store holds.
import * as v from 'valibot';

export interface Progress {
  passed: boolean;
  /** How much help is open: 1 is the diagnosis, then come the written hints, and last the solution. */
  help: number;
}

const VERSION = 1;
const NONE: Progress = { passed: false, help: 0 };

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.number(),
    passed: v.fallback(v.boolean(), false),
    help: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  }),
);

/** What is missing or damaged is no progress. */
export function readProgress(text: string | undefined): Progress {
  const { success, output } = v.safeParse(stored, text);
  return success ? { passed: output.passed, help: output.help } : NONE;
}

/** The text to store in place of `text`. What a later format added to it is kept. */
export function withProgress(text: string | undefined, change: Partial<Progress>): string {
  const kept = v.safeParse(stored, text).success && JSON.parse(text as string);
  return JSON.stringify({ version: VERSION, ...readProgress(text), ...kept, ...change });
}
