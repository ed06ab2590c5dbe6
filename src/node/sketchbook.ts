import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { Problem, unknownName } from '../problem.ts';
import { ownPath, shownPath } from './paths.ts';
import { isFile, requireFile } from './shader-files.ts';

/** Where a sketch's twins are. */
export interface SketchFiles {
  id: string;
  sketch: string;
  shader: string;
}

const SHADER_ENDINGS = ['.frag', '.glsl', '.fs', '.fsh', '.qml'];
const SKETCH_FILE = /(?<!\.d|\.test|\.spec)\.m?[jt]s$/;

export const nameOf = (file: string): string => basename(file, extname(file));

/** The working folder if it has sketches of its own, and else the catalogue. */
export function sketchbookRoot(folder = process.cwd()): string {
  return existsSync(join(folder, 'sketches')) ? folder : ownPath();
}

export function findSketches(root = sketchbookRoot()): SketchFiles[] {
  const folder = join(root, 'sketches');
  const names = readdirSync(folder).filter((name) => SKETCH_FILE.test(name) && !name.startsWith('.'));
  return names.sort().map((name) => filesOf(join(folder, name)));
}

/** `sketches/NAME.ts` pairs with `shaders/NAME.frag`; a sketch kept elsewhere, with the shader beside it. */
function filesOf(sketch: string): SketchFiles {
  const id = nameOf(sketch);
  const folders = [join(dirname(sketch), '../shaders'), dirname(sketch)];
  if (basename(dirname(sketch)) !== 'sketches') folders.reverse();
  const places = folders.flatMap((folder) => SHADER_ENDINGS.map((ending) => join(folder, id + ending)));
  return { id, sketch, shader: places.find(isFile) ?? places[0] };
}

const knownSketches = (): SketchFiles[] =>
  [...new Set([sketchbookRoot(), ownPath()])].flatMap((root) => findSketches(root));

/** Any file that is not a sketch is taken for a shader, whatever its ending. */
export const isBareShader = (target: string): boolean =>
  isFile(target) && !SKETCH_FILE.test(target) && !knownSketches().some(({ id }) => id === target);

/** Takes a sketch's id, from this sketchbook or the catalogue, or the path of its file. */
export function findTarget(target: string): SketchFiles {
  if (SKETCH_FILE.test(target)) return filesOf(resolve(requireFile(target)));
  const known = knownSketches();
  const found = known.find(({ id }) => id === target);
  if (found) return found;
  if (isFile(target))
    throw new Problem('usage', 'This takes a sketch, not a shader by itself.', { file: target });
  if (/[./\\]/.test(target)) requireFile(target);
  throw unknownName('sketch', target, [...new Set(known.map(({ id }) => id))]);
}

export function missingShader({ sketch, shader }: SketchFiles): Problem {
  return new Problem('usage', `Its shader is missing: ${shownPath(shader)} was expected.`, {
    file: shownPath(sketch),
  });
}
