import CRC32 from 'crc-32';
import { deflateSync, strToU8, Zip, type ZipInputFile, ZipPassThrough } from 'fflate';
import { Problem } from '../../common/problem.ts';
import type { Folder } from './shared/job.ts';
import type { Bytes } from './shared/rows.ts';

const DEFLATED = 8;
/** What the format's fields can count. */
const MOST_FILES = 2 ** 16 - 1;
const MOST_BYTES = 2 ** 32 - 1;

const tooLarge = (what: string) =>
  new Problem('limit', `A zip holds up to ${what}. The command line can write more to a folder.`);

/** The files in one folder, so that unpacking scatters nothing. Node's own `deflate` is over twice as fast. */
export async function* zipOf(
  folder: string,
  files: Folder,
  deflate: (bytes: Uint8Array) => Uint8Array = deflateSync,
): Bytes {
  if (Object.keys(files).length > MOST_FILES) throw tooLarge(`${MOST_FILES} files`);
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const zip = new Zip((error, part) => {
    if (error) throw error;
    size += part.length;
    if (size > MOST_BYTES) throw tooLarge('4 GB');
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  for (const [name, content] of Object.entries(files)) {
    const filename = `${folder}/${name}`;
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    if (bytes instanceof Uint8Array) {
      const entry: ZipInputFile = {
        filename,
        size: bytes.length,
        crc: CRC32.buf(bytes),
        compression: DEFLATED,
      };
      zip.add(entry);
      entry.ondata?.(null, deflate(bytes) as Uint8Array<ArrayBuffer>, true);
    } else {
      // A picture is compressed already.
      const entry = new ZipPassThrough(filename);
      zip.add(entry);
      for await (const part of bytes) entry.push(part);
      entry.push(new Uint8Array(), true);
    }
    yield* parts.splice(0);
  }
  zip.end();
  yield* parts;
}
