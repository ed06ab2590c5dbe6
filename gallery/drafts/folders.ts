// The files of a folder, with their paths.
import { Problem } from '../../src/common/problem.ts';
import { isLeftOut, limitFor } from '../../src/sides/p5/read/files.ts';
import type { Placed } from '../../src/tools/drafts/dropped.ts';

/** A folder that is dropped has an `entry`. One that is chosen comes as its files, one by one. */
export async function fromFolder(file: File, entry?: FileSystemEntry | null): Promise<Placed[]> {
  if (entry) return filesIn(entry as FileSystemDirectoryEntry);
  return isLeftOut(file.webkitRelativePath) ? [] : [{ path: file.webkitRelativePath, file }];
}

/** Throws a problem if it has more files than a project may. */
async function filesIn(folder: FileSystemDirectoryEntry): Promise<Placed[]> {
  const count = limitFor(folder.name);
  const found: Placed[] = [];
  async function walk(entry: FileSystemEntry, path: string): Promise<void> {
    if (entry.isFile) {
      count(0);
      found.push({
        path,
        file: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
      });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A reader gives a hundred at a time.
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let batch = await next(); batch.length > 0; batch = await next())
      for (const each of batch) if (!isLeftOut(each.name)) await walk(each, `${path}/${each.name}`);
  }
  await walk(folder, folder.name);
  if (found.length === 0) throw new Problem('file', 'It holds nothing that can be opened.');
  return found;
}
