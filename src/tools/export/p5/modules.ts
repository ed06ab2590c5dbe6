// Which files a p5 project is made from.
import { Problem } from '../../../common/problem.ts';
import { loadModules, type Module } from '../../../javascript/modules.ts';
import { readScript } from '../../../javascript/script.ts';

export const LIBRARY_ENTRY = 'diptych/index.ts';

export const inLibrary = (path: string): boolean => path.startsWith('diptych/');

/** The entry and all that it imports, the entry last. */
export function sketchModules(entry: string, read: (path: string) => string | undefined): Module[] {
  const scriptOf = (path: string, text: string) =>
    readScript(path.endsWith('.json') ? `export default ${text};` : text, path);
  return loadModules(scriptOf(entry, read(entry) ?? ''), (specifier, place) => {
    for (const path of candidates(specifier, place.file)) {
      const text = read(path);
      if (text !== undefined) return scriptOf(path, text);
    }
    const message = `The p5 version can take in the library and the sketch's own files, but not "${specifier}".`;
    throw new Problem('export', message, place);
  });
}

function candidates(specifier: string, from: string): string[] {
  if (specifier === 'diptych') return [LIBRARY_ENTRY];
  if (!specifier.startsWith('.')) return [];
  const parts = from.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  const path = parts.join('/');
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  return [...endings.map((ending) => path + ending), path.replace(/js$/, 'ts')];
}
