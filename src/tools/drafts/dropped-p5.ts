// The p5 projects among files that are dropped together. None of their code is run here.
import { messageOf, Problem } from '../../common/problem.ts';
import { NOT_UTF8 } from '../../common/utf8.ts';
import { namesEntryPoint } from '../../glsl/passes/declared-names.ts';
import { tryToRead } from '../../javascript/script.ts';
import type { ProjectFiles } from '../../sides/p5/project/code.ts';
import { isLeftOut, limitFor, projectFilesOf, unzipProject } from '../../sides/p5/read/files.ts';
import { PAGE, pageRunning } from '../../sides/p5/read/page.ts';
import { stringsIn } from '../../sides/p5/read/recognise.ts';
import { codeOfPasses, type Draft, FILES } from './draft.ts';
import { hasStrayByte, isPicture, type Placed, passNamed, titleOf } from './dropped.ts';
import { FILE_ENDING } from './file.ts';
import { readDraftProject } from './load-p5.ts';
import { codeOfProject, isP5Text } from './twin-files.ts';

const SCRIPT = /\.js$/i;
const SHADER = /\.(frag|glsl|fs)$/i;
/** A library may be megabytes, and is no sketch. */
const LONGEST_SCRIPT = 2 ** 20;

export interface Found {
  drafts: Draft[];
  faults: string[];
  /** The files that are no part of any project. */
  rest: Placed[];
  /** Pictures that came loose with a script which never names them, and so are meant for its parameters. */
  unnamed: File[];
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const stemOf = (path: string): string => path.replace(/(\.step)?\.\w+$/, '');
const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** A project is a zip, or what lies beside and below an index.html, or a script with the files that came with it. */
export async function projectsAmong(all: Placed[]): Promise<Found> {
  const found: Found = { drafts: [], faults: [], rest: all, unnamed: [] };
  const take = async (name: string, own: Placed[], read: () => Promise<Draft>) => {
    found.rest = found.rest.filter((each) => !own.includes(each));
    await read().then(
      (draft) => found.drafts.push(draft),
      (error) =>
        found.faults.push(
          error.finding?.file?.startsWith(name) ? error.message : `${name}: ${messageOf(error)}`,
        ),
    );
  };
  const below = (root: string) =>
    found.rest.filter(({ path }) => path.startsWith(root) && !path.endsWith(FILE_ENDING));

  const pages = all.filter(({ path }) => path === folderOf(path) + PAGE);
  for (const page of pages.sort((a, b) => a.path.length - b.path.length)) {
    if (!found.rest.includes(page)) continue;
    const root = folderOf(page.path);
    const [own, name] = [below(root), root.split('/').at(-2)];
    await take(name ?? PAGE, own, async () => draftOf(await read(own, root, name ?? PAGE), name));
  }
  for (const zip of found.rest.filter(({ path }) => /\.zip$/i.test(path))) {
    const { name } = zip.file;
    await take(name, [zip], async () => draftOf(unzipProject(await bytesOf(zip.file), name), titleOf(name)));
  }

  const scripts = await scriptsAmong(found.rest);
  const sketches = scripts.filter(({ text }) => isP5Text(text, 'cpu'));
  const loops = [
    ...scripts
      .filter((each) => !sketches.includes(each) && isLoop(each.text))
      .map(({ path }) => stemOf(path)),
    ...found.rest.filter(({ path }) => /\.(m?ts|mjs)$/i.test(path)).map(({ path }) => stemOf(path)),
  ];
  const loose = below('');
  for (const sketch of sketches) {
    const root = folderOf(sketch.path);
    const named = stringsIn(sketch.text).map((text) => root + text.replace(/^\.?\//, ''));
    // Of several sketches in one place, each has only the files that it names, and the shader of its own name.
    const isOnly = sketches.every((other) => other === sketch || !other.path.startsWith(root));
    const isOwn = (path: string) =>
      path === sketch.path ||
      named.includes(path) ||
      (SHADER.test(path) && stemOf(path) === stemOf(sketch.path)) ||
      (isOnly && path.startsWith(root) && !loops.includes(stemOf(path)));
    const unnamed = loose.filter((each) => isOnly && isUnnamed(each, scripts));
    found.unnamed.push(...unnamed.map(({ file }) => file));
    const own = loose.filter(({ path }) => isOwn(path));
    const [main, folder] = [sketch.path.slice(root.length), isOnly ? root.split('/').at(-2) : undefined];
    await take(main, own, async () =>
      draftOf(withPage(await read(own, root, main), main), folder, main, unnamed),
    );
  }
  return found;
}

/** A name may be put together as the sketch runs, so its ending alone counts too. */
function isUnnamed({ path, file }: Placed, scripts: { text: string }[]): boolean {
  if (path !== file.name || !isPicture(file)) return false;
  const names = (text: string) => text.endsWith(path) || (text.includes('.') && path.endsWith(text));
  return !scripts.some(({ text }) => stringsIn(text).some(names));
}

async function scriptsAmong(all: Placed[]): Promise<{ path: string; text: string }[]> {
  const scripts = all.filter(
    ({ path, file }) => SCRIPT.test(path) && !isLeftOut(path) && file.size <= LONGEST_SCRIPT,
  );
  return Promise.all(scripts.map(async ({ path, file }) => ({ path, text: await file.text() })));
}

function isLoop(text: string): boolean {
  const script = tryToRead(text, FILES.cpu);
  return Boolean(
    script?.variables.has('pixel') || script?.program.body.some(({ type }) => /^Export/.test(type)),
  );
}

async function read(own: Placed[], root: string, name: string): Promise<ProjectFiles> {
  const kept = own
    .map(({ path, file }) => ({ path: path.slice(root.length), file }))
    .filter(({ path }) => !isLeftOut(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const count = limitFor(name);
  for (const { file } of kept) count(file.size);
  const entries = kept.map(
    async ({ path, file }): Promise<[string, Uint8Array]> => [path, await bytesOf(file)],
  );
  return projectFilesOf(await Promise.all(entries));
}

/** Only a page can say that other scripts are to run, and in which order. */
function withPage(files: ProjectFiles, main: string): ProjectFiles {
  const others = Object.keys(files.texts).filter((name) => SCRIPT.test(name) && name !== main.normalize());
  return others.length === 0
    ? files
    : { ...files, texts: { ...files.texts, [PAGE]: pageRunning([...others, main]) } };
}

/** One that draws with WEBGL stands on the GPU's side. Any other has no use for a shader, so that is its twin. */
function draftOf(
  files: ProjectFiles,
  title: string | undefined,
  script?: string,
  unnamed: Placed[] = [],
): Draft {
  const names = Object.keys(files.texts);
  const stray = names.find((name) => SCRIPT.test(name) && hasStrayByte(files.texts[name]));
  if (stray) throw new Problem('file', NOT_UTF8, { file: stray });
  const { main, usesGpu, hasImage } = lookAt(files, script?.normalize());

  const named = names.flatMap((name) => (SCRIPT.test(name) ? stringsIn(files.texts[name]) : []));
  const isNamed = (name: string) => named.some((text) => text.endsWith(name));
  const shaders = names.filter(
    (name) => !usesGpu && SHADER.test(name) && !isNamed(name) && namesEntryPoint(files.texts[name]),
  );
  const pictures = shaders.filter((name) => !passNamed(name, shaders));
  const twin = pictures.find((name) => stemOf(name) === stemOf(main)) ?? pictures[0];
  const texts = Object.fromEntries(
    Object.entries(files.texts).filter(([name]) => name !== twin && !passNamed(name, [twin])),
  );
  const passes = Object.entries(files.texts).flatMap(([name, text]) => {
    const pass = passNamed(name, [twin]);
    return pass ? [[pass.buffer, text]] : [];
  });
  // A photo for a parameter is kept apart, where it cannot fill the drafts' store.
  const isPhoto = (name: string) => hasImage && unnamed.some(({ path }) => path.normalize() === name);
  const binaries = Object.fromEntries(Object.entries(files.binaries).filter(([name]) => !isPhoto(name)));
  const own = codeOfProject({ texts, binaries }, main, usesGpu ? 'gpu' : 'cpu');
  return {
    title: titleOf(title === undefined ? main : `${title}.js`),
    code: {
      cpu: '',
      shader: twin ? files.texts[twin] : '',
      ...(passes.length > 0 && codeOfPasses(Object.fromEntries(passes))),
      ...own,
    },
    query: '',
  };
}

/** A project with a fault in its code still opens, so that it can be mended. */
function lookAt(
  files: ProjectFiles,
  script?: string,
): { main: string; usesGpu: boolean; hasImage?: boolean } {
  try {
    const { code, usesGpu } = readDraftProject({ ...files, main: script ?? PAGE });
    const hasImage = Object.values(code.params).some(({ type }) => type === 'image');
    return { main: code.project.main, usesGpu, hasImage };
  } catch (error) {
    const scripts = Object.keys(files.texts).filter((name) => SCRIPT.test(name));
    const main = script ?? scripts.find((name) => isP5Text(files.texts[name], 'cpu')) ?? scripts[0];
    if (main === undefined) throw error;
    return { main, usesGpu: false };
  }
}
