import CRC32 from 'crc-32';
import { deflateSync, strToU8, Zip, type ZipInputFile } from 'fflate';

const DEFLATED = 8;

/** The files in one folder, so that unpacking scatters nothing. Node's own `deflate` is over twice as fast. */
export function zipOf(
  folder: string,
  files: Record<string, string | Uint8Array>,
  deflate: (bytes: Uint8Array) => Uint8Array = deflateSync,
): Uint8Array<ArrayBuffer>[] {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  for (const [name, content] of Object.entries(files)) {
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    const entry: ZipInputFile = {
      filename: `${folder}/${name}`,
      size: bytes.length,
      crc: CRC32.buf(bytes),
      compression: DEFLATED,
    };
    zip.add(entry);
    entry.ondata?.(null, deflate(bytes) as Uint8Array<ArrayBuffer>, true);
  }
  zip.end();
  return parts;
}
