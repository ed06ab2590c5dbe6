// A p5 sketch's files, read from disk. Its code only ever runs in the browser's sandbox.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { isLeftOut, limitFor, projectFilesOf, unzipProject } from '../../../sides/p5/read/files.ts';
import { PAGE, scriptsOf, withScriptsMovedIn } from '../../../sides/p5/read/page.ts';
import { type ReadProject, readProject } from '../../../sides/p5/read/project.ts';
import { stringsIn } from '../../../sides/p5/read/recognise.ts';
import { isFolder } from '../files/p5-project.ts';
import { shownPath } from '../files/paths.ts';
import { isFile, readText } from '../files/read.ts';

export interface LoadedP5 extends ReadProject {
  dependencies: string[];
  /** The files that its code names. */
  named: string[];
}

/** Takes a script, a folder or a zip. A script that the index.html beside it runs brings the rest of its folder. */
export function loadP5(path: string, title: string): LoadedP5 {
  if (/\.zip$/i.test(path) && isFile(path)) {
    const files = unzipProject(readFileSync(path), shownPath(path));
    return {
      ...readProject(files, { title, prefix: `${shownPath(path)}/` }),
      dependencies: [path],
      named: [],
    };
  }
  const [folder, script] = isFolder(path) ? [path] : [dirname(path), basename(path).normalize()];
  const prefix = shownPath(folder) && join(shownPath(folder), '/');
  const page = join(folder, PAGE);
  const isWhole =
    !script || (isFile(page) && scriptsOf(readText(page), prefix).own.some(({ file }) => file === script));
  const named = script ? namedBy(path) : [];
  const count = limitFor(shownPath(path) || '.');
  const inFolder = (each: string) => join(folder, each);
  const paths = new Map<string, string>();
  const take = (name: string, each = name) => {
    count(statSync(inFolder(each)).size);
    paths.set(name, inFolder(each));
  };
  for (const each of isWhole ? filesIn(folder) : new Set([basename(path), ...named])) take(each);
  // Collections of sketches keep their libraries in one place.
  const { html, moved = [] } = isWhole ? withScriptsMovedIn(readText(page)) : {};
  for (const [name, above] of moved) if (isFile(inFolder(above))) take(name, above);
  const files = projectFilesOf(
    [...paths].map(([name, each]) => [name, name === PAGE && html ? Buffer.from(html) : readFileSync(each)]),
    prefix,
  );
  return {
    ...readProject(files, { title, prefix, script }),
    dependencies: [...paths.values()],
    named: named.map(inFolder),
  };
}

function* filesIn(folder: string, below = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, below), { withFileTypes: true })) {
    const path = below + entry.name;
    if (isLeftOut(path)) continue;
    if (entry.isDirectory()) yield* filesIn(folder, `${path}/`);
    else if (entry.isFile()) yield path;
  }
}

/** Of the files beside and below a script, those whose paths are strings in it. */
function namedBy(script: string): string[] {
  const paths = stringsIn(readText(script)).map((text) => posix.normalize(text).replace(/^\//, ''));
  return paths.filter(
    (path) =>
      path !== PAGE && !path.includes('\\') && !isLeftOut(path) && isFile(join(dirname(script), path)),
  );
}
