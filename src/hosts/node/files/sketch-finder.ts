import { resolve } from 'node:path';
import { Problem, unknownName } from '../../../common/problem.ts';
import { isFolder, isProject, withoutPage } from './p5-project.ts';
import { ownPath } from './paths.ts';
import { isFile, requireFile } from './read.ts';
import { filesOf, findSketchbook, findSketches, SKETCH_FILE, type SketchFiles } from './sketchbook.ts';

/** Finds the sketch that a person names. It lists a sketchbook once, so a command's targets can share one. */
export class SketchFinder {
  readonly #listed = new Map<string, Map<string, SketchFiles>>();

  /** Takes an id alone, and never a path. */
  sketch(id: string, folder?: string): SketchFiles {
    const found = this.#byId(id, folder);
    if (found) return found;
    const ids = rootsFor(folder).flatMap(({ root }) => [...this.#sketchesIn(root).keys()]);
    throw unknownName('sketch', id, [...new Set(ids)]);
  }

  /** Takes a sketch's id, from the sketchbook of `folder` or the catalogue, or the path of its file or its p5 project. */
  target(target: string, folder?: string): SketchFiles {
    if (SKETCH_FILE.test(target) && !isFolder(target)) return filesOf(resolve(requireFile(target)));
    const found = this.#byId(target, folder);
    if (found) return found;
    const path = resolve(/[./]/.test(target) ? '.' : (folder ?? '.'), target);
    if (isProject(path)) return filesOf(withoutPage(path));
    const refuse = (why: string) => new Problem('usage', why, { file: target });
    if (isFolder(path))
      throw refuse('This folder has no index.html, so it is no p5 project. Name a file in it.');
    if (isFile(target)) throw refuse('This takes a sketch, not a shader by itself.');
    if (/[./\\]/.test(target)) requireFile(target);
    return this.sketch(target, folder);
  }

  /** Any file that is not a sketch is taken for a shader, whatever its ending. */
  isBareShader(target: string, folder?: string): boolean {
    if (!isFile(target) || SKETCH_FILE.test(target) || isProject(target)) return false;
    return /[./\\]/.test(target) || !this.#byId(target, folder);
  }

  #byId(id: string, folder?: string): SketchFiles | undefined {
    const place = rootsFor(folder).find(({ root }) => this.#sketchesIn(root).has(id));
    const files = place && this.#sketchesIn(place.root).get(id);
    if (!files || !place.isCatalogue) return files;
    const message = `${id} is the sketch of Diptych's own catalogue. There is no sketches/${id}.ts here.`;
    return { ...files, notes: [{ kind: 'catalogue', message }] };
  }

  #sketchesIn(root: string): Map<string, SketchFiles> {
    const sketches = this.#listed.get(root) ?? new Map(findSketches(root).map((files) => [files.id, files]));
    this.#listed.set(root, sketches);
    return sketches;
  }
}

/** A sketchbook's own come first. Git keeps no empty folder, so a shader alone is found without `sketches/` too. */
function rootsFor(folder?: string): { root: string; isCatalogue?: boolean }[] {
  const own = findSketchbook(folder);
  const catalogue = { root: ownPath(), isCatalogue: true };
  return own ? [{ root: own }, catalogue] : [catalogue, { root: resolve(folder ?? '.') }];
}
