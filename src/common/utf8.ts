import { Problem } from './problem.ts';

export const NOT_UTF8 = 'This is not UTF-8 text. If it is text in Latin-1 or UTF-16, save it as UTF-8.';

/** Unless `fatal`, a stray byte becomes U+FFFD, which does no harm in a comment. No text has NUL, and UTF-16 does. */
export function textOf(bytes: Uint8Array, file?: string, { fatal = false } = {}): string {
  try {
    const text = new TextDecoder('utf-8', { fatal }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {}
  throw new Problem('file', NOT_UTF8, { file });
}
