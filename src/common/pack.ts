// JSON, compressed for a picture or a link to carry.
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';

/** The most bytes of JSON, unpacked. */
export const MAX_UNPACKED = 2 ** 20;
/** One byte can unpack to a thousand, so they are taken a few at a time. */
const SIP = 1024;

export function packJson(value: unknown, tooLarge: () => Error): Uint8Array {
  // A PNG's text is Latin-1, and ASCII also survives the tools that rewrite it.
  const json = JSON.stringify(value).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  if (json.length > MAX_UNPACKED) throw tooLarge();
  return zlibSync(strToU8(json));
}

export function unpackJson(packed: Uint8Array, tooLarge: () => Error): unknown {
  let text = '';
  const stream = new Unzlib((part) => {
    if (text.length + part.length > MAX_UNPACKED) throw tooLarge();
    text += strFromU8(part, true);
  });
  for (let at = 0; at < packed.length; at += SIP)
    stream.push(packed.subarray(at, at + SIP), at + SIP >= packed.length);
  return JSON.parse(text);
}
