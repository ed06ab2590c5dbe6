// What a file that is dropped on the page holds. None of its code is run here.

import { MAX_UNPACKED } from '../../common/pack.ts';
import { messageOf, Problem } from '../../common/problem.ts';
import { NOT_UTF8, textOf } from '../../common/utf8.ts';
import { PARAM_NAME } from '../../core/check-info.ts';
import { bufferOfFile } from '../../core/sketch/info.ts';
import { queryOf } from '../../core/state/query.ts';
import { formatSize, MAX_PAGE_SIDE, MAX_SIDE, parseSize } from '../../core/state/state.ts';
import { tokensOf } from '../../javascript/parse.ts';
import { isPictureFile } from '../../sides/picture/picture.ts';
import { codeOfPasses, LONGEST_TITLE, type Part, UNTITLED } from './draft.ts';
import { type Filed, MAX_FILE, parseFile, parseJson } from './file.ts';
import { hasRecipe, type Recipe, readRecipe } from './recipe.ts';
import { readToy, toysIn } from './shadertoy.ts';

/** A picture's sketch stands ahead of its pixels, which at print sizes would fill the memory. */
const PNG_HEAD = MAX_FILE;

/** A file, and its path below what was dropped. */
export interface Placed {
  path: string;
  file: File;
}

export type Dropped =
  | { kind: 'drafts'; drafts: Filed[]; faults: string[] }
  | ({ kind: 'picture'; query: string } & Omit<Recipe, 'choices'>)
  | { kind: 'photo'; file: File }
  | { kind: 'code'; title: string; part: Part | 'vertex'; text: string }
  | { kind: 'pass'; title: string; buffer: string; text: string };

export const titleOf = (name: string): string =>
  name.replace(/(\.step)?\.\w+$/i, '').slice(0, LONGEST_TITLE) || UNTITLED;

export const isPicture = ({ name, type }: File): boolean => type.startsWith('image/') || isPictureFile(name);

/** `NAME.BUFFER.frag` paints a buffer of `NAME.frag`, if that is among the `names`. */
export function passNamed(
  name: string,
  names: readonly string[],
): { picture: string; buffer: string } | undefined {
  const [, stem, part = '', ending] = /^(.+)\.(\w+)(\.\w+)$/.exec(name) ?? [];
  const isPass = PARAM_NAME.test(part) && names.includes(stem + ending);
  return isPass ? { picture: stem + ending, buffer: bufferOfFile(part) } : undefined;
}

/** Throws a problem that says why, unless the file is of use. `names` are those of all that came with it. */
export async function readDropped(file: File, names: readonly string[] = []): Promise<Dropped> {
  if (isPicture(file)) {
    const head = new Uint8Array(await file.slice(0, PNG_HEAD).arrayBuffer());
    if (!hasRecipe(head)) return { kind: 'photo', file };
    const { choices, ...recipe } = readRecipe(head);
    return { kind: 'picture', ...recipe, query: queryOf({ ...choices, size: fitted(choices) }) };
  }

  const isDrafts = /\.json$/i.test(file.name);
  const limit = isDrafts ? MAX_FILE : MAX_UNPACKED;
  if (file.size > limit) throw new Problem('limit', `It is past the limit of ${limit / 2 ** 20} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = textOf(bytes, undefined, { fatal: isDrafts }).replace(/\r\n?/g, '\n');
  if (isDrafts)
    return { kind: 'drafts', ...(fromToys(toysIn(parseJson(text)), file.name) ?? parseFile(text)) };
  if (text.trim() === '') throw new Problem('file', 'It is empty.');

  if (/\.vert$/i.test(file.name)) return { kind: 'code', title: titleOf(file.name), part: 'vertex', text };
  const part = /\.m?[jt]s$/i.test(file.name) ? 'cpu' : /\.step\.\w+$/i.test(file.name) ? 'step' : 'shader';
  // A shader's compiler will refuse a stray byte outside a comment, but JavaScript takes one in a string.
  if (part === 'cpu' && hasStrayByte(text)) throw new Problem('file', NOT_UTF8);
  const pass = part === 'shader' && passNamed(file.name, names);
  if (pass) return { kind: 'pass', title: titleOf(pass.picture), buffer: pass.buffer, text };
  return { kind: 'code', title: titleOf(file.name), part, text };
}

/** One that is refused costs no other. */
function fromToys(toys: unknown[], name: string): ReturnType<typeof parseFile> | undefined {
  if (toys.length === 0) return undefined;
  const [drafts, faults]: [Filed[], string[]] = [[], []];
  for (const [index, toy] of toys.entries()) {
    const tell = (fault: string) =>
      faults.push(toys.length > 1 ? `Shader ${index + 1} of ${toys.length}: ${fault}` : fault);
    try {
      const { title, shader, passes, notes } = readToy(toy);
      notes.forEach(tell);
      const code = { cpu: '', shader, ...codeOfPasses(passes) };
      drafts.push({ draft: { title: title.slice(0, LONGEST_TITLE) || titleOf(name), code, query: '' } });
    } catch (error) {
      tell(messageOf(error));
    }
  }
  return { drafts, faults };
}

/** Outside a comment. One that is in no string either ends the tokens early, so each is given a letter in its place. */
export const hasStrayByte = (script: string): boolean =>
  script.includes('\ufffd') &&
  tokensOf(script.replaceAll('\ufffd', 'x')).some(({ start, end }) =>
    script.slice(start, end).includes('\ufffd'),
  );

/** A print is larger than a page can hold, and comes back smaller in the same shape. */
function fitted({ size }: Recipe['choices']): string | undefined {
  if (size === undefined) return undefined;
  const { width, height } = parseSize(size, MAX_SIDE);
  const shrink = Math.ceil(Math.max(width, height) / MAX_PAGE_SIDE);
  return formatSize({ width: Math.ceil(width / shrink), height: Math.ceil(height / shrink) });
}
