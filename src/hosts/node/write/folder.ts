// Exported code is there to be edited, so a later export replaces only files that are still as they were written.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { isFile, readText } from '../files/read.ts';
import { writeAll } from './file.ts';

/** A version line, and then the hash of each file that was written. */
const RECORD = '.diptych-export';

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export async function writeFolder(
  folder: string,
  files: Record<string, string | Uint8Array>,
  inputs: readonly string[],
): Promise<void> {
  const record = join(folder, RECORD);
  const written = new Set(isFile(record) ? readText(record).split(/\s+/) : []);
  const inTheWay = Object.keys(files).filter((name) => {
    const path = join(folder, name);
    if (!isFile(path)) return existsSync(path);
    const hash = hashOf(readFileSync(path));
    return hash !== hashOf(files[name]) && !written.has(hash);
  });
  if (inTheWay.length > 0) {
    const message = `Exporting here would replace your own ${inTheWay.join(' and ')}. Move that away, or choose another folder.`;
    throw new Problem('file', message, { file: folder });
  }
  // The old hashes stay, for the files of another format and for an export that is cut short.
  const hashes = new Set(['version-1', ...written, ...Object.values(files).map(hashOf)]);
  const all = { [RECORD]: [...hashes].join('\n'), ...files };
  await writeAll(
    Object.entries(all).map(([name, text]) => [join(folder, name), [text]]),
    { inputs },
  );
}
