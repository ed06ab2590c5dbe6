// One photo in a p5 project would fill the drafts' store, so its large files are kept with the pictures.
import type { Draft } from '../../src/tools/drafts/draft.ts';
import { binariesIn, learnName, withContents } from './file-names.ts';
import { markIn } from './picture-names.ts';

/** In letters of base64. */
const LARGE = 2 ** 16;

const isName = (text: string): boolean => text.length <= LARGE && markIn(text) !== undefined;

/** Before a draft is first saved. A file that cannot be kept stays in the draft. */
export async function keepLargeFiles(draft: Draft): Promise<Draft> {
  for (const content of binariesIn(draft).filter(({ length }) => length > LARGE)) {
    const name = await (await import('./pictures.ts')).keepFile(content);
    if (name) learnName(name, content);
  }
  return draft;
}

/** A stored draft, with all that is in its files. */
export async function withLargeFiles(draft: Draft): Promise<Draft> {
  const names = binariesIn(draft).filter(isName);
  if (names.length === 0) return draft;
  const found = await (await import('./pictures.ts')).carried(names);
  for (const [name, content] of Object.entries(found)) learnName(name, content);
  return withContents(draft);
}
