// A sketch as someone is writing it, and the one form in which the store, files and links hold it.
import * as v from 'valibot';
import { envelope } from '../../common/envelope.ts';

/** Twins as someone has edited them. */
export interface EditedCode {
  cpu: string;
  shader: string;
  step?: string;
}

export type TwinId = 'cpu' | 'gpu';
export type Part = keyof EditedCode;

export interface Draft {
  /** What the code last declared, so that a list need not run it. */
  title: string;
  /** A twin with nothing but comments is not ported yet. */
  code: EditedCode;
  /** The state and the view, as in a sketch's link. */
  query: string;
  /** The one side that is being worked on. */
  alone?: TwinId;
}

/** What messages call each part. */
export const FILES: Record<Part, string> = { cpu: 'sketch.ts', shader: 'shader.frag', step: 'step.frag' };
export const UNTITLED = 'Untitled';
export const LONGEST_TITLE = 120;

export const CODE_SCHEMA = v.object({ cpu: v.string(), shader: v.string(), step: v.optional(v.string()) });

const FORMAT = envelope(
  1,
  v.object({
    title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
    code: CODE_SCHEMA,
    query: v.string(),
    alone: v.optional(v.picklist(['cpu', 'gpu'])),
  }),
);

export const withVersion = ({ title, code, query, alone }: Draft) =>
  FORMAT.wrap({ title, code, query, alone });

/** Throws a problem that says why, unless this is a draft. `what` names where it came from. */
export const readDraft = (content: unknown, what: string): Draft => FORMAT.unwrap(content, what);

export const sameCode = (a: EditedCode, b: EditedCode): boolean =>
  a.cpu === b.cpu && a.shader === b.shader && a.step === b.step;

/** A title as the start of a file's name. */
export const idOf = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['draft']).join('-');
