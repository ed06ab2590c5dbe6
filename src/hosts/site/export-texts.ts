import type { Plugin } from 'vite';
import { libraryTexts, p5Files } from '../node/export-texts.ts';

const MODULES = new Map([
  ['virtual:diptych/library-texts', libraryTexts],
  ['virtual:diptych/p5-files', p5Files],
]);

/** Lets a page import the library's sources, and p5's own files, as text. */
export function exportTexts(): Plugin {
  return {
    name: 'diptych:export-texts',
    resolveId: (id) => (MODULES.has(id) ? `\0${id}` : null),
    load(id) {
      const texts = MODULES.get(id.slice(1));
      return texts ? `export default ${JSON.stringify(texts())};` : null;
    },
  };
}
