// Exported files are there to be edited, so a later export replaces only those that are still as they were written.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import type { Folder } from '../../../tools/export/shared/job.ts';
import { isFile, readText } from '../files/read.ts';
import { writeAll } from './file.ts';

/** A version line, and then the hash of each file that was written. */
const RECORD = '.diptych-export';
const MOST_NAMED = 3;

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

const isAtHand = (content: Folder[string]) => typeof content === 'string' || content instanceof Uint8Array;

/** `next` is the name that would follow a numbered series. A program that plays the series would take that file in. */
export async function writeFolder(
  folder: string,
  files: Folder,
  inputs: readonly string[],
  next?: string,
): Promise<void> {
  const refusal = (why: string) =>
    new Problem('file', `${why} away, or choose another folder.`, { file: folder });
  if (next !== undefined && existsSync(join(folder, next)))
    throw refusal(`The frames from ${next} on would be left over from a longer export. Move those`);

  const record = join(folder, RECORD);
  // The old hashes stay, for the files of another format.
  const hashes = new Set(['version-1', ...(isFile(record) ? readText(record).split(/\s+/) : [])]);
  const inTheWay = Object.keys(files).filter((name) => {
    const [path, content] = [join(folder, name), files[name]];
    if (!isFile(path)) return existsSync(path);
    const hash = hashOf(readFileSync(path));
    return !hashes.has(hash) && !(isAtHand(content) && hash === hashOf(content));
  });
  if (inTheWay.length > 0) {
    const more = inTheWay.splice(MOST_NAMED).length;
    const names = [...inTheWay, ...(more > 0 ? [`${more} more`] : [])].join(' and ');
    throw refusal(`Exporting here would replace your own ${names}. Move that`);
  }

  async function* recorded(content: Folder[string]) {
    const hash = createHash('sha256');
    for await (const part of isAtHand(content) ? [Buffer.from(content)] : content) {
      hash.update(part);
      yield part;
    }
    hashes.add(hash.digest('hex'));
  }
  function* recordText() {
    yield [...hashes].join('\n');
  }
  const all = Object.entries(files).map(
    ([name, content]) => [join(folder, name), recorded(content)] as const,
  );
  await writeAll([...all, [record, recordText()]], { inputs });
}
