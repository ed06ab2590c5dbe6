// The texts that a p5 project is made from. The site's build hands the same ones to the page.

import { basename, dirname, join } from 'node:path';
import { inLibrary, LIBRARY_ENTRY, sketchModules } from '../../tools/export/p5/modules.ts';
import type { ModuleTexts, SketchTexts } from '../../tools/export/shared/supplies.ts';
import type { Files } from '../../tools/export/shared/text.ts';
import { ownPath, p5Path } from './files/paths.ts';
import { isFile, readText } from './files/read.ts';
import { completed } from './load/plain-form.ts';

export function libraryTexts(): ModuleTexts {
  const texts: Record<string, string> = {};
  sketchModules(LIBRARY_ENTRY, (path) => {
    const file = ownPath(path.replace('diptych', 'src'));
    if (!texts[path] && isFile(file)) texts[path] = readText(file);
    return texts[path];
  });
  return texts;
}

/** Paths are relative to the sketch, so they tell nothing of the machine. */
export function sketchTexts(sketch: string): SketchTexts {
  const entry = basename(sketch);
  const texts = new Map([[entry, completed(readText(sketch), sketch, 'sketch')]]);
  sketchModules(entry, (path) => {
    if (inLibrary(path)) return '';
    const file = join(dirname(sketch), path);
    if (!texts.has(path) && isFile(file)) texts.set(path, readText(file));
    return texts.get(path);
  });
  return { entry, texts: Object.fromEntries(texts) };
}

export const p5Addon = (): string => readText(ownPath('dist/browser/p5-addon.js'));

/** p5 itself, and its licence. */
export function p5Files(): Files {
  const { version } = JSON.parse(readText(p5Path('package.json')));
  // At every start p5 would ask its folder, and then a CDN, for translations of its messages.
  const offline = ['`./${', '`https://cdn.jsdelivr.net'].reduce(
    (text, address) => text.replace(`await fetch(${address}`, () => `await Promise.reject(${address}`),
    readText(p5Path('lib/p5.min.js')),
  );
  const notice = [
    `p5.min.js is p5.js ${version} (https://github.com/processing/p5.js), under the licence below.`,
    'Diptych made one change to it: it does not fetch translations of its messages.',
    'The file of any p5.js 2 release can take its place.',
  ];
  return {
    'p5.min.js': offline,
    'p5-license.txt': `${notice.join('\n')}\n\n${readText(p5Path('license.txt'))}`,
  };
}
