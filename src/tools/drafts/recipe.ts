// What a PNG carries so that the page can paint it again: JSON in a compressed text chunk named "diptych".
// The rest of a p5 project may be far larger, and follows as plain JSON in a chunk of its own.

import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { envelope } from '../../common/envelope.ts';
import { MAX_UNPACKED, packJson, unpackJson } from '../../common/pack.ts';
import { type Chunk, chunk, chunksOf, SIGNATURE } from '../../common/png-chunks.ts';
import { Problem } from '../../common/problem.ts';
import type { Choices } from '../../core/state/choices.ts';
import { SETTINGS } from '../../core/state/state.ts';
import { CODE_SCHEMA, type EditedCode, PROJECTS_SCHEMA } from './draft.ts';

export interface Recipe {
  id: string;
  /** Their form is checked, but only `applyChoices` knows whether they suit the sketch. */
  choices: Choices;
  /** For each pixel, if there was more than one. */
  samples?: number;
  /** In a file that is read, this is a stranger's code. */
  code?: EditedCode;
  /** The one side of that code that was being worked on. */
  alone?: 'cpu' | 'gpu';
  /** The name that its maker gave. */
  author?: string;
}

/** What the page knows of a picture, beyond its sketch and its state. */
export type Provenance = Pick<Recipe, 'code' | 'alone' | 'author'>;

const KEYWORD = 'diptych\0';
/** Its letters' cases say that it is private, and safe to leave out or to copy. */
const PROJECTS = 'dpTp';

const short = v.pipe(v.string(), v.maxLength(255));
const schema = v.object({
  id: v.pipe(short, v.regex(/^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u)),
  choices: v.object({
    ...v.entriesFromList(SETTINGS, v.optional(short)),
    set: v.optional(v.pipe(v.record(short, short), v.maxEntries(1000))),
  }),
  samples: v.optional(v.number()),
  code: v.optional(CODE_SCHEMA),
  alone: v.optional(v.picklist(['cpu', 'gpu'])),
  author: v.optional(short),
});
const FORMAT = envelope(1, schema);

const tooLarge = () =>
  new Problem(
    'limit',
    `The sketch in a picture may take ${MAX_UNPACKED / 2 ** 20} MB, and this one takes more.`,
  );
const damaged = (why: string) => new Problem('file', `The sketch in this picture is damaged: ${why}.`);

export function recipeChunk(recipe: Recipe): Uint8Array<ArrayBuffer> {
  const { cpuProject, gpuProject, ...rest } = recipe.code ?? {};
  const content = FORMAT.wrap({ ...recipe, code: recipe.code && (rest as EditedCode) });
  const own = chunk('zTXt', [strToU8(`${KEYWORD}\0`), packJson(content, tooLarge)]);
  if (!cpuProject && !gpuProject) return own;
  const projects = chunk(PROJECTS, [strToU8(JSON.stringify({ cpuProject, gpuProject }))]);
  const both = new Uint8Array(own.length + projects.length);
  both.set(own);
  both.set(projects, own.length);
  return both;
}

export const NO_RECIPE =
  'This picture has no sketch in it. Chat programs and picture editors often take that out.';

const isPng = (file: Uint8Array): boolean => SIGNATURE.every((byte, at) => file[at] === byte);

export const hasRecipe = (file: Uint8Array): boolean => isPng(file) && findChunk(file) !== undefined;

/** Throws a problem that says why, unless the file is a PNG with a sound recipe. Runs none of its code. */
export function readRecipe(file: Uint8Array): Recipe {
  if (!isPng(file)) throw new Problem('file', 'This is not a PNG file.');
  const found = findChunk(file);
  if (!found) throw new Problem('file', NO_RECIPE);
  const recipe = FORMAT.unwrap(contentOf(found), 'picture', damaged);
  return recipe.code ? { ...recipe, code: { ...recipe.code, ...projectsIn(file) } } : recipe;
}

function projectsIn(file: Uint8Array): Partial<EditedCode> {
  const found = [...chunksOf(file)].find(({ type }) => type === PROJECTS);
  if (!found) return {};
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), PROJECTS_SCHEMA), strFromU8(found.data));
  if (!found.isWhole() || !read.success) throw damaged("its project's files cannot be read");
  return read.output;
}

function findChunk(file: Uint8Array): Chunk | undefined {
  for (const each of chunksOf(file)) {
    const isText = each.type === 'zTXt' || each.type === 'tEXt';
    if (isText && strFromU8(each.data.subarray(0, KEYWORD.length), true) === KEYWORD) return each;
  }
}

function contentOf({ type, data, isWhole }: Chunk): unknown {
  if (data.length > MAX_UNPACKED + KEYWORD.length) throw tooLarge();
  if (!isWhole()) throw damaged('its checksum is wrong');
  const text = data.subarray(KEYWORD.length);
  try {
    return type === 'zTXt' ? unpackJson(text.subarray(1), tooLarge) : JSON.parse(strFromU8(text, true));
  } catch (error) {
    throw error instanceof Problem ? error : damaged('its text cannot be read');
  }
}
