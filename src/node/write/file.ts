import { createWriteStream, rmSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Problem } from '../../problem.ts';
import { isFile } from '../shader-files.ts';

/** Writes beside the file and then renames, so that a failure never leaves half a file or spoils an old one. */
export async function writeWhole(
  file: string,
  chunks: Iterable<Uint8Array | string> | AsyncIterable<Uint8Array>,
): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  const discard = () => isFile(draft) && rmSync(draft);
  // As on Ctrl-C.
  process.on('exit', discard);
  try {
    await mkdir(dirname(file), { recursive: true });
    await pipeline(chunks, createWriteStream(draft));
    await rename(draft, file);
  } catch (error) {
    discard();
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new Problem('file', `The file cannot be written (${code}).`, { file }) : error;
  } finally {
    process.off('exit', discard);
  }
}
