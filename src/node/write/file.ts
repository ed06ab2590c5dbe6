import { rmSync } from 'node:fs';
import { mkdir, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Problem } from '../../problem.ts';
import { isFile } from '../shader-files.ts';

type Chunks = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array>;

const IN_THE_WAY = 'a file stands where its folder should be';
const FORBIDDEN = 'you may not write there';
const REASONS: Record<string, string> = {
  EEXIST: IN_THE_WAY,
  ENOTDIR: IN_THE_WAY,
  EISDIR: 'a folder has its name',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
};

/** A failure never leaves half a file, or spoils an old one. */
export async function writeWhole(file: string, chunks: Chunks): Promise<void> {
  try {
    const found = await stat(file).catch(() => undefined);
    // A pipe or a device, such as /dev/null, is not to be replaced. A folder fails here, ahead of any painting.
    if (found && !found.isFile()) await pour(chunks, file);
    else await replace(found ? await realpath(file) : file, chunks);
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Problem('file', `The file cannot be written: ${REASONS[code] ?? code}.`, { file });
  }
}

/** Opens the file first, so that it is there to be removed however soon the chunks fail. */
const pour = async (chunks: Chunks, file: string): Promise<void> =>
  pipeline(chunks, (await open(file, 'w')).createWriteStream());

/** Writes beside the file, and then renames. */
async function replace(file: string, chunks: Chunks): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  const discard = () => isFile(draft) && rmSync(draft);
  // As on Ctrl-C.
  process.on('exit', discard);
  try {
    await mkdir(dirname(file), { recursive: true });
    await pour(chunks, draft);
    await rename(draft, file);
  } finally {
    discard();
    process.off('exit', discard);
  }
}
