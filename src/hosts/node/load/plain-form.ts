// A file in the editor's plain form, as the module that it stands for.
import * as library from '../../../index.ts';
import { tryToRead } from '../../../javascript/script.ts';
import { wholeSketch } from '../../../tools/drafts/whole-sketch.ts';
import { shownPath } from '../files/paths.ts';
import { nameOf } from '../files/sketchbook.ts';

/** Without these a reference is only its `pixel`, and a shader's uniforms stay its parameters. */
const OF_A_SKETCH = ['title', 'params', 'prepare'];

export function completed(text: string, path: string, role: 'sketch' | 'reference'): string {
  const file = shownPath(path);
  const script = tryToRead(text, file);
  // What the editor would not take, such as CommonJS, is for the bundler to load or to refuse.
  if (!script || script.globals.has('module') || script.globals.has('exports')) return text;
  const has = (name: string) => script.variables.has(name);
  const tail =
    role === 'reference' && has('pixel') && !OF_A_SKETCH.some(has) ? '\nexport default pixel;' : '';
  return wholeSketch(text + tail, Object.keys(library), file, nameOf(path));
}
