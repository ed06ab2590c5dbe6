// What an output may never replace.
import { realpathSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { extname } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { shownPath } from '../files/paths.ts';
import { isFile } from '../files/read.ts';

/** An output that may have any name. */
export interface Kind {
  name: string;
  /** Whether a file with this ending, whose text starts so, is of the kind. */
  fits(ending: string, start: string): boolean;
}

export interface Guard {
  /** The files that the run reads. */
  inputs?: readonly string[];
  /** Unless given, the kind is told by the ending of the output's name. */
  kind?: Kind;
}

const endingOf = (file: string): string => extname(file).toLowerCase();

/** The same for every spelling of a file's name, and every link to it. */
function identityOf(file: string): string {
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev} ${ino}`;
}

/** Throws if a file that is there is an input, or of another kind. */
export async function checkReplaceable(file: string, { inputs = [], kind }: Guard): Promise<void> {
  const refusal = (why: string) =>
    new Problem('file', `${why}, so it was left alone. Write to another file.`, { file });
  const input = inputs.find((each) => isFile(each) && identityOf(each) === identityOf(file));
  if (input) throw refusal(`This run reads ${shownPath(input)}`);

  const real = realpathSync(file);
  if (kind) {
    const start = await startOf(real);
    if (start !== '' && !kind.fits(endingOf(real), start)) throw refusal(`This file is not ${kind.name}`);
  } else if (endingOf(real) !== endingOf(file))
    throw refusal(`This is a link to ${shownPath(real)}, a file of another kind`);
}

async function startOf(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(512)).finally(() => handle.close());
  return buffer.toString('utf8', 0, bytesRead);
}
