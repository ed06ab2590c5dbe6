// A stranger's script and the library as one module, which only a sandboxed worker will run.
import { messageOf, Problem } from '../../common/problem.ts';
import type { ScriptFile } from '../../core/script.ts';
import { urlOf } from '../../javascript/data-url.ts';
import { link, statementsOf } from '../../javascript/link.ts';
import { exportOf, loadModules } from '../../javascript/modules.ts';
import { readScript } from '../../javascript/script.ts';
import type { Relink } from '../../sides/loop/side.ts';
import { FILES } from './draft.ts';
import type { LibraryBundle } from './library-bundle.ts';
import { wholeSketch } from './whole-sketch.ts';

/** Should a module ever be handed to one of the page's own workers, it stops before the stranger's first line. */
const GUARD = `if (self.origin !== 'null') throw new Error('Edited code runs only in the sandbox.');`;

const ENTRY = `import { hostOf } from 'diptych'; import sketch from '${FILES.cpu}'; export default hostOf(sketch);`;

/** Gives a URL for `SketchCode.module`. `text` is a whole sketch, and `guard` runs before it. */
export function moduleOf(text: string, { library }: LibraryBundle, guard = GUARD): string {
  const modules = loadModules(readScript(ENTRY, 'entry.js'), (specifier, place) => {
    if (specifier === 'diptych') return readScript(library, 'library.js');
    if (place.file !== FILES.cpu) return readScript(text, FILES.cpu);
    const message = `Code in the page can import from "diptych" alone, not from "${specifier}".`;
    throw new Problem('compile', message, place);
  });
  const { nameOf, textOf, namespaces } = link(modules.flatMap(statementsOf), ['self', 'Error']);
  const tail = `export default ${nameOf(exportOf(modules[2], 'default'))};\n//# sourceURL=${FILES.cpu}`;
  return urlOf(guard + namespaces + [...modules.map(textOf), tail].join('\n'));
}

/** The way to make the same module from a script, in either form, as it is rewritten. */
export const relinkOf =
  (script: ScriptFile, bundle: LibraryBundle, guard?: string): Relink =>
  async (rewrite) => {
    const text = wholeSketch(rewrite(script), namesIn(bundle));
    const library = rewrite({ file: 'library.js', text: bundle.library, isLibrary: true });
    return moduleOf(text, { ...bundle, library }, guard);
  };

export const namesIn = ({ words }: LibraryBundle): string[] => words.cpu.map(({ name }) => name);

/** Points an error out of a module at the innermost line of the script that it came through. */
export function locateInModule(error: unknown, { library }: LibraryBundle): unknown {
  if (error instanceof Problem || error instanceof DOMException) return error;
  const hidden = library.split('\n').length;
  const line = String((error as Error | undefined)?.stack)
    .split('\n')
    .filter((frame) => !frame.includes('blob:'))
    .map((frame) => Number(/:(\d{1,9}):\d{1,9}\)?$/.exec(frame)?.[1]) - hidden)
    .find((number) => number > 0);
  return new Problem('reference', messageOf(error), { file: FILES.cpu, line }, error);
}
