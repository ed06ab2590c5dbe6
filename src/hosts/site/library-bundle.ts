import type { LibraryBundle } from '../../tools/drafts/library-bundle.ts';
import { libraryTexts } from '../node/export-texts.ts';
import { bundleLibrary } from '../node/load/library-bundle.ts';
import { scriptWords } from './script-words.ts';
import { shaderWords } from './shader-words.ts';

/** The library for the editor, with what completion says of each word. */
export async function documentedLibrary(): Promise<LibraryBundle> {
  const bundle = await bundleLibrary();
  const { includes, words } = bundle;
  const documented = Object.entries(libraryTexts()).flatMap(scriptWords);
  return {
    ...bundle,
    words: {
      cpu: words.cpu.map((bare) => documented.find(({ name }) => name === bare.name) ?? bare),
      gpu: Object.keys(includes).flatMap((include) => shaderWords(include, includes)),
    },
  };
}
