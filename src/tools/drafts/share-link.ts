// A draft as one word of a link: its JSON, compressed, in URL-safe base64.
import { fromBase64, toBase64 } from '../../common/base64.ts';
import { MAX_UNPACKED, packJson, unpackJson } from '../../common/pack.ts';
import { Problem } from '../../common/problem.ts';
import { type Draft, readDraft, withVersion } from './draft.ts';

const tooLarge = () =>
  new Problem('limit', `A link may carry ${MAX_UNPACKED / 2 ** 20} MB of code and files, and this is more.`);

export const packDraft = (draft: Draft): string => packWord(withVersion(draft));

export const unpackDraft = (word: string): Draft => readDraft(unpackWord(word), 'link');

export function packWord(content: unknown): string {
  const base64 = toBase64(packJson(content, tooLarge));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Runs none of its code. What a sentence leaves after a link, such as a full stop, is passed over. */
export function unpackWord(word: string): unknown {
  if (word.length > 2 * MAX_UNPACKED) throw tooLarge();
  try {
    const base64 = (/^[\w-]*/.exec(word) as string[])[0].replaceAll('-', '+').replaceAll('_', '/');
    return unpackJson(fromBase64(base64), tooLarge);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('file', 'This link is damaged. Chat programs often cut a long link short.');
  }
}
