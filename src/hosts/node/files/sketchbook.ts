import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { Finding } from '../../../common/problem.ts';
import { COMMON } from '../../../glsl/passes/read.ts';
import { SETTINGS_ENDING } from '../../../tools/drafts/settings.ts';
import { isFolder, isP5, isProject, withoutPage } from './p5-project.ts';
import { ownPath } from './paths.ts';
import { includesOf, isFile, isProgram } from './read.ts';

/** Where a sketch's twins are. It has at least one. */
export interface SketchFiles {
  id: string;
  sketch?: string;
  /** A shader's file, or a p5 sketch that draws with WEBGL. */
  shader?: string;
  settings?: string;
  /** Another sketch's file that has the same id. */
  rival?: string;
  /** What a person should know of how it was found. */
  notes?: Finding[];
}

export const CONFIG_FILE = 'diptych.config.json';

const SHADER_ENDINGS = ['.frag', '.glsl', '.fs', '.fsh', '.qml'];
export const SKETCH_FILE = /(?<!\.d|\.test|\.spec)\.m?[jt]s$/;

/** Half a class calls its draft "My sketch", so a draft too is named after its file, unless it is one of several. */
export function nameOf(file: string): string {
  const [, draft] = /\.json#([^#/\\]+)$/i.exec(file) ?? /([^/\\]+)\.diptych\.json$/i.exec(file) ?? [];
  if (draft) return draft;
  const path = resolve(withoutPage(file));
  return basename(path, isFolder(path) ? '' : extname(path));
}

/** The config file in this folder or the nearest above, within its git repository or sketchbook. */
export function findConfig(folder = process.cwd()): string | undefined {
  const file = join(folder, CONFIG_FILE);
  if (isFile(file)) return file;
  const isTop =
    dirname(folder) === folder || ['.git', 'sketches'].some((name) => existsSync(join(folder, name)));
  return isTop ? undefined : findConfig(dirname(folder));
}

/** This folder if it has sketches, or else its config file's, if that has. */
export function findSketchbook(folder = '.'): string | undefined {
  const start = resolve(folder);
  return [start, dirname(findConfig(start) ?? join(start, CONFIG_FILE))].find((each) =>
    existsSync(join(each, 'sketches')),
  );
}

/** A person's own sketchbook, and else the catalogue. */
export const sketchbookRoot = (folder?: string): string => findSketchbook(folder) ?? ownPath();

function namesIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith('.')).sort();
}

export function findSketches(root = sketchbookRoot()): SketchFiles[] {
  const folder = join(root, 'sketches');
  const byId = new Map<string, SketchFiles>();
  for (const name of namesIn(folder).filter(
    (each) => SKETCH_FILE.test(each) || (each !== 'index.html' && isProject(join(folder, each))),
  )) {
    const files = filesOf(join(folder, name));
    byId.set(files.id, { ...files, rival: byId.get(files.id)?.sketch });
  }
  return [...byId.values(), ...shadersAlone(join(root, 'shaders'), byId)];
}

/** The shaders that wait for a loop. A buffer's, and one that is there to be included, are parts of others. */
function shadersAlone(folder: string, paired: ReadonlyMap<string, SketchFiles>): SketchFiles[] {
  const shaders = namesIn(folder).filter(
    (name) => SHADER_ENDINGS.includes(extname(name)) && isFile(join(folder, name)),
  );
  const ids = [...new Set(shaders.map(nameOf))].filter((id) => !paired.has(id) && !id.endsWith('.step'));
  const programs = ids.flatMap((id) => {
    const shader = shaderIn([folder], id);
    return shader && isProgram(shader)
      ? { id, shader, settings: settingsIn(join(folder, '../sketches'), id) }
      : [];
  });
  if (programs.length === 0) return [];
  const texts = shaders.map((name) => ({
    file: join(folder, name),
    bytes: readFileSync(join(folder, name)),
  }));
  // Reading a shader as GLSL is slow, and few so much as name another.
  const isIncluded = (shader: string) =>
    texts.some(({ file, bytes }) => bytes.includes(basename(shader)) && includesOf(file).includes(shader));
  const isPass = (id: string) => {
    const [picture, buffer] = [basename(id, extname(id)), extname(id).slice(1)];
    const isKin = (file: string) => basename(file).startsWith(`${picture}.`);
    const signs = buffer === COMMON ? ['mainImage'] : [`u_${buffer}`, `buffer ${buffer}`];
    return (
      buffer !== '' &&
      texts.some(({ file, bytes }) => isKin(file) && signs.some((sign) => bytes.includes(sign)))
    );
  };
  return programs.filter(({ id, shader }) => !isPass(id) && !isIncluded(shader));
}

const settingsIn = (folder: string, id: string): string | undefined =>
  [join(folder, id + SETTINGS_ENDING)].find(isFile);

function shaderIn(folders: string[], id: string): string | undefined {
  return folders.flatMap((folder) => SHADER_ENDINGS.map((ending) => join(folder, id + ending))).find(isFile);
}

/** `sketches/NAME.ts` pairs with `shaders/NAME.frag`; a sketch kept elsewhere, with the shader beside it. */
export function filesOf(sketch: string): SketchFiles {
  const id = nameOf(sketch);
  const folders = [join(dirname(sketch), '../shaders'), dirname(sketch)];
  if (basename(dirname(sketch)) !== 'sketches') folders.reverse();
  const onGpu = () =>
    ['', '.zip', '.js']
      .map((ending) => join(dirname(sketch), '../shaders', id + ending))
      .find((path) => path !== sketch && isP5(path));
  return { id, sketch, shader: shaderIn(folders, id) ?? onGpu(), settings: settingsIn(dirname(sketch), id) };
}
