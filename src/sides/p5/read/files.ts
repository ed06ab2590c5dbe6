// A project as a folder or a zip holds it, whether on disk or dropped on the page.
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { toBase64 } from '../../../common/base64.ts';
import { Problem } from '../../../common/problem.ts';
import { textOf } from '../../../common/utf8.ts';
import type { ProjectFiles } from '../project/code.ts';
import { isP5Itself, PAGE } from './page.ts';

const MOST_BYTES = 32 * 2 ** 20;
const MOST_FILES = 1000;

/** Code. Data is kept byte for byte. */
const TEXT = /\.(html|js|frag|vert|glsl|fs|vs)$/i;
/** No sketch can use these here, and they are often most of a project. */
const MEDIA = /\.(mp3|wav|ogg|m4a|aiff?|flac|mp4|mov|webm|ogv|zip)$/i;

export const isLeftOut = (path: string): boolean =>
  isP5Itself(path) ||
  MEDIA.test(path) ||
  path.split('/').some((name) => /^(\.|node_modules$|__MACOSX$)/.test(name));

/** Gives a way to count a project's files before they are read, which refuses at the first past the limits. */
export function limitFor(file: string): (bytes: number) => void {
  let [size, count] = [0, 0];
  return (bytes) => {
    size += bytes;
    if (size > MOST_BYTES || ++count > MOST_FILES)
      throw new Problem(
        'limit',
        `A p5 project may have ${MOST_FILES} files, of ${MOST_BYTES / 2 ** 20} MB in all.`,
        { file },
      );
  };
}

export function projectFilesOf(
  entries: Iterable<[path: string, bytes: Uint8Array]>,
  prefix = '',
): ProjectFiles {
  const files: ProjectFiles = { texts: {}, binaries: {} };
  for (const [given, bytes] of entries) {
    // macOS spells an accent in a file's name as two characters, and a keyboard as one.
    const path = given.normalize();
    if (TEXT.test(path)) files.texts[path] = textOf(bytes, prefix + path).replace(/\r\n?/g, '\n');
    else files.binaries[path] = toBase64(bytes);
  }
  return files;
}

/** The files beside and below the one index.html that is least deep, by their paths from there. */
export function belowPage<T>(entries: [path: string, T][], file: string): [string, T][] {
  const roots = entries.flatMap(([path]) =>
    `/${path}`.endsWith(`/${PAGE}`) ? path.slice(0, -PAGE.length) : [],
  );
  const depthOf = (root: string) => root.split('/').length;
  const top = roots.filter((root) => roots.every((other) => depthOf(root) <= depthOf(other)));
  if (top.length !== 1) {
    const message =
      top.length > 0
        ? `It holds several projects: ${top.join(', ')}. Give one.`
        : `It has no ${PAGE}, so it is no p5 project.`;
    throw new Problem('file', message, { file });
  }
  return entries.flatMap(([path, content]) =>
    path.startsWith(top[0]) ? [[path.slice(top[0].length), content]] : [],
  );
}

/** macOS writes a zip's names in UTF-8 without saying so, and they are then read a byte to a character. */
function asUtf8(name: string): string {
  const decoded = strFromU8(strToU8(name, true));
  return strFromU8(strToU8(decoded), true) === name ? decoded : name;
}

export function unzipProject(zip: Uint8Array, file: string): ProjectFiles {
  const count = limitFor(file);
  const pathOf = (name: string) =>
    asUtf8(name)
      .replaceAll('\\', '/')
      .replace(/^\.?\//, '');
  let unzipped: Record<string, Uint8Array>;
  try {
    unzipped = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (pathOf(name).endsWith('/') || isLeftOut(pathOf(name))) return false;
        count(originalSize);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('file', 'This is not a whole zip file.', { file });
  }
  const entries = Object.entries(unzipped).map(([name, bytes]): [string, Uint8Array] => [
    pathOf(name),
    bytes,
  ]);
  return projectFilesOf(belowPage(entries, file), `${file}/`);
}
