import { rmSync } from 'node:fs';
import { chmod, mkdir, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Problem } from '../../../common/problem.ts';
import { isFile } from '../files/read.ts';
import { checkReplaceable, type Guard } from './guard.ts';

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

export const writeWhole = (file: string, chunks: Chunks, guard?: Guard): Promise<void> =>
  writeAll([[file, chunks]], guard);

/** Writes beside each file, and renames only when all are whole. So a failure leaves no half of one, and spoils no old one. */
export async function writeAll(
  files: readonly (readonly [file: string, chunks: Chunks])[],
  guard: Guard = {},
): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = () => {
    for (const draft of drafts.values()) if (isFile(draft)) rmSync(draft);
  };
  // As on Ctrl-C.
  process.on('exit', discard);
  try {
    for (const [file, chunks] of files) await explained(file, () => writeDraft(file, chunks, guard, drafts));
    for (const [file, draft] of drafts) await explained(file, () => rename(draft, file));
  } finally {
    discard();
    process.off('exit', discard);
  }
}

/** Enters the draft in `drafts`, under the file that it is to replace. */
async function writeDraft(
  file: string,
  chunks: Chunks,
  guard: Guard,
  drafts: Map<string, string>,
): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  // A pipe or a device, such as /dev/null, is not to be replaced. A folder fails here, ahead of any painting.
  if (found && !found.isFile()) return pour(chunks, file);
  if (found) await checkReplaceable(file, guard);

  const real = found ? await realpath(file) : file;
  const draft = `${real}.${process.pid}.part`;
  drafts.set(real, draft);
  await mkdir(dirname(real), { recursive: true });
  await pour(chunks, draft, found?.mode);
  // The mask of the process has taken bits away.
  if (found) await chmod(draft, found.mode);
}

/** Opens the file first, so that it is there to be removed however soon the chunks fail. */
const pour = async (chunks: Chunks, file: string, mode?: number): Promise<void> =>
  pipeline(chunks, (await open(file, 'w', mode)).createWriteStream());

async function explained(file: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Problem('file', `The file cannot be written: ${REASONS[code] ?? code}.`, { file });
  }
}
