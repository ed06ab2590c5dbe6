// A sketch as someone is writing it, and the one form in which the store, files and links hold it.
import * as v from 'valibot';
import { envelope } from '../../common/envelope.ts';
import { PARAM_NAME } from '../../core/check-info.ts';
import { passFileOf } from '../../core/sketch/info.ts';
import type { ProjectFiles } from '../../sides/p5/project/code.ts';

/** A p5 project, and the name of the file in it that has `setup`. */
export interface DraftProject extends ProjectFiles {
  main: string;
}

/** Twins as someone has edited them. Either `cpu` or `shader` may be a p5 sketch. */
export interface EditedCode {
  cpu: string;
  shader: string;
  step?: string;
  /** The shaders of other buffers than the grid, by their names. */
  passes?: Record<string, string>;
  /** The vertex shader that came with it. It is not run, but tells that the shader is no p5 filter. */
  vertex?: string;
  /** The rest of such a sketch's project, if it has any. */
  cpuProject?: DraftProject;
  gpuProject?: DraftProject;
}

export type TwinId = 'cpu' | 'gpu';
export type Part = 'cpu' | 'shader' | 'step';

export interface Draft {
  /** What the code last declared, so that a list need not run it. */
  title: string;
  /** A twin with nothing but comments is not ported yet. */
  code: EditedCode;
  /** The state and the view, as in a sketch's link. */
  query: string;
  /** The one side that is being worked on. */
  alone?: TwinId;
  /** In a file or a link: the pictures that the query names, in base64. A browser's store keeps them apart. */
  pictures?: Record<string, string>;
}

/** What messages call each part. */
export const FILES: Record<Part, string> = { cpu: 'sketch.ts', shader: 'shader.frag', step: 'step.frag' };

/** The text of each buffer's shader. */
export const passesIn = ({ step, passes }: EditedCode): Record<string, string> => ({
  ...(step !== undefined && { grid: step }),
  ...passes,
});

/** The other way round. */
export function codeOfPasses({
  grid,
  ...passes
}: Record<string, string>): Pick<EditedCode, 'step' | 'passes'> {
  return { step: grid, passes: Object.keys(passes).length > 0 ? passes : undefined };
}

/** What messages call it. The picture's own is `shader.frag`. */
export const passFileName = (buffer: string): string =>
  `${buffer === 'shader' ? 'shader.buffer' : passFileOf(buffer)}.frag`;

export const MAIN_PARTS = { cpu: 'cpu', gpu: 'shader' } as const;
export const UNTITLED = 'Untitled';
export const LONGEST_TITLE = 120;

const BY_PATH = v.record(v.string(), v.string());
const PROJECT = v.optional(v.object({ main: v.string(), texts: BY_PATH, binaries: BY_PATH }));
export const PROJECTS_SCHEMA = v.object({ cpuProject: PROJECT, gpuProject: PROJECT });
export const CODE_SCHEMA = v.object({
  cpu: v.string(),
  shader: v.string(),
  step: v.optional(v.string()),
  passes: v.optional(v.record(v.pipe(v.string(), v.regex(PARAM_NAME)), v.string())),
  vertex: v.optional(v.string()),
  ...PROJECTS_SCHEMA.entries,
});

const FORMAT = envelope(
  1,
  v.object({
    title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
    code: CODE_SCHEMA,
    query: v.string(),
    alone: v.optional(v.picklist(['cpu', 'gpu'])),
    pictures: v.optional(BY_PATH),
  }),
);

export const withVersion = ({ title, code, query, alone, pictures }: Draft) =>
  FORMAT.wrap({ title, code, query, alone, pictures });

/** Throws a problem that says why, unless this is a draft. `what` names where it came from. */
export const readDraft = (content: unknown, what: string): Draft => FORMAT.unwrap(content, what);

function same(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(Object(a)[key], Object(b)[key]));
}

/** In the `fields` that are named, or else in all. */
export const sameCode = (a: EditedCode, b: EditedCode, fields = Object.keys({ ...a, ...b })): boolean =>
  fields.every((field) => same(a[field as keyof EditedCode], b[field as keyof EditedCode]));

/** A title as the start of a file's name. */
export const idOf = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['draft']).join('-');
