import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Problem } from '../problem.ts';

/** Writes beside the file and then renames, so that a failure never leaves half a file or spoils an old one. */
export async function writeWhole(
  file: string,
  chunks: Iterable<Uint8Array | string> | AsyncIterable<Uint8Array>,
): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  const discard = () => rm(draft, { force: true }).catch(() => {});
  try {
    await mkdir(dirname(file), { recursive: true });
    await pipeline(chunks, createWriteStream(draft));
    await rename(draft, file);
  } catch (error) {
    await discard();
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new Problem('file', `The file cannot be written (${code}).`, { file }) : error;
  }
}
