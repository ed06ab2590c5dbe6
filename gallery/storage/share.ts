// The two ways in which a draft leaves this browser.
import { type Draft, idOf } from '../../src/tools/drafts/draft.ts';
import { FILE_ENDING, type Filed, formatFile, MAX_FILE } from '../../src/tools/drafts/file.ts';
import { packDraft } from '../../src/tools/drafts/share-link.ts';
import { download } from '../parts/download.ts';
import { withoutPictures } from './picture-names.ts';
import { withLargeFiles } from './project-files.ts';

export const linkHref = (draft: Draft): string => `#/link/${packDraft(draft)}`;

async function withPictures(draft: Draft): Promise<Draft> {
  const { left } = withoutPictures(draft.query);
  if (left.length === 0) return draft;
  return { ...draft, pictures: await (await import('./pictures.ts')).carried(left) };
}

/** A link for another browser, and what became of the draft's pictures. Throws if even its code is too large. */
export async function shareLink(
  draft: Draft,
): Promise<{ href: string; pictures: 'none' | 'carried' | 'left' }> {
  const whole = await withPictures(draft);
  try {
    return {
      href: linkHref(whole),
      pictures: Object.keys(whole.pictures ?? {}).length > 0 ? 'carried' : 'none',
    };
  } catch {
    return { href: linkHref({ ...draft, query: withoutPictures(draft.query).query }), pictures: 'left' };
  }
}

/** Drafts with many pictures take several files, so that each can be opened again. */
export async function exportDrafts(drafts: readonly Filed[]): Promise<void> {
  const name = (drafts.length === 1 ? idOf(drafts[0].draft.title) : 'drafts') + FILE_ENDING;
  const files: Filed[][] = [];
  let room = -1;
  for (const each of drafts) {
    const filed = { ...each, draft: await withPictures(await withLargeFiles(each.draft)) };
    const { size } = new Blob([formatFile([filed])]);
    if (size > room) [files[files.length], room] = [[], MAX_FILE];
    files[files.length - 1].push(filed);
    room -= size;
  }
  for (const each of files) download(new File([formatFile(each)], name, { type: 'application/json' }));
}
