import type { Plugin } from 'vite';
import { ownPath } from '../node/files/paths.ts';
import type { SketchCache } from './sketch-cache.ts';

const MODULE = 'virtual:diptych/why';
const FILES = {
  id: 'why-they-differ',
  sketch: ownPath('gallery/why/why-they-differ.ts'),
  shader: ownPath('gallery/why/why-they-differ.frag'),
};

/** The sketch of "Why they differ" travels inside that page's script, so no list of sketches holds it. */
export function whySketch(cache: SketchCache): Plugin {
  return {
    name: 'diptych:why',
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { entry, files } = await cache.load(FILES);
      if (entry.problem) throw new Error(entry.problem.message);
      const [data, bundle] = ['json', 'js'].map((ending) => files[`${entry.path}.${ending}`]());
      return `export const data = ${data};\nexport const bundle = ${JSON.stringify(bundle)};`;
    },
  };
}
