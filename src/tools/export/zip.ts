import { strToU8, zipSync } from 'fflate';
import type { Files } from './shared/text.ts';

/** The files in one folder, so that unpacking scatters nothing. */
export function zipOf(folder: string, files: Files): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, strToU8(text)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
