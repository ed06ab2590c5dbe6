// The two ways in which a draft leaves this browser.
import { type Draft, idOf } from '../../src/tools/drafts/draft.ts';
import { FILE_ENDING, type Filed, formatFile } from '../../src/tools/drafts/file.ts';
import { packDraft } from '../../src/tools/drafts/share-link.ts';
import { download } from '../parts/download.ts';

export const linkHref = (draft: Draft): string => `#/link/${packDraft(draft)}`;

export function exportDrafts(drafts: readonly Filed[]): void {
  const name = (drafts.length === 1 ? idOf(drafts[0].draft.title) : 'drafts') + FILE_ENDING;
  download(new File([formatFile(drafts)], name, { type: 'application/json' }));
}
