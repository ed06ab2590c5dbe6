// The checksum of a zlib stream (RFC 1950): the sum of the bytes, and the sum of those sums.

const PRIME = 65521;
/** The sums stay within 31 bits for so many bytes. */
const RUN = 3800;

export const ADLER_OF_NOTHING = 1;

const joined = (sum: number, sums: number): number => (sums % PRIME) * 2 ** 16 + (sum % PRIME);

export function adlerOf(bytes: Uint8Array): number {
  let sum = ADLER_OF_NOTHING;
  let sums = 0;
  for (let at = 0; at < bytes.length; sum %= PRIME, sums %= PRIME) {
    for (const end = Math.min(at + RUN, bytes.length); at < end; at++) {
      sum = (sum + bytes[at]) | 0;
      sums = (sums + sum) | 0;
    }
  }
  return joined(sum, sums);
}

/** That of two runs of bytes, one after the other. Each of the second's `length` sums grows by the bytes of the first. */
export function joinAdlers(first: number, second: number, length: number): number {
  const carried = (first & 0xffff) + PRIME - ADLER_OF_NOTHING;
  return joined(carried + (second & 0xffff), (first >>> 16) + (second >>> 16) + carried * length);
}
