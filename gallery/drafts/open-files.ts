import { h, render } from 'preact';
import { type Draft, sameCode } from '../../src/draft/draft.ts';
import { type Dropped, readDropped, titleOf } from '../../src/draft/dropped.ts';
import { messageOf } from '../../src/problem.ts';
import { draftHref, sketchHref } from '../route.ts';
import { linkHref } from './carry.ts';
import { Refusals } from './refusals.tsx';
import { listDrafts, newKey, saveDraft } from './store.ts';
import { hang, hung } from './wall.ts';

/** One picture opens its sketch, and several make a wall. Drafts and code are added to the drafts, and overwrite none. */
export async function openFiles(files: File[]): Promise<void> {
  const refused: string[] = [];
  const pictures: { file: File; href: string }[] = [];
  const drafts: Draft[] = [];
  /** Files of one name are one sketch's twins. */
  const twins = new Map<string, Draft>();

  const take = (file: File, dropped: Dropped) => {
    if (dropped.kind === 'drafts') drafts.push(...dropped.drafts);
    else if (dropped.kind === 'picture') {
      const { id, query, code } = dropped;
      pictures.push({
        file,
        href: code ? linkHref({ title: titleOf(file.name), code, query }) : sketchHref(id, query),
      });
    } else {
      const { title, part, text } = dropped;
      const known = twins.get(title);
      const draft = known && !known.code[part] ? known : { title, code: { cpu: '', shader: '' }, query: '' };
      if (draft !== known) drafts.push(draft);
      Object.assign(draft.code, { [part]: text });
      twins.set(title, draft);
    }
  };
  for (const file of files) {
    try {
      take(file, await readDropped(file));
    } catch (error) {
      refused.push(`${file.name}: ${messageOf(error)}`);
    }
  }

  const keys = addDrafts(drafts);
  const isAtWall = location.hash.startsWith('#/wall') && hung.value.length > 0;
  if (pictures.length > (isAtWall ? 0 : 1)) {
    hang(pictures);
    location.hash = '#/wall';
  } else if (pictures.length === 1) location.hash = pictures[0].href;
  else if (keys.length > 0) location.hash = keys.length === 1 ? draftHref(keys[0]) : '#/';
  showRefusals(refused);
}

/** Gives their keys. A draft that is there already is not added again. */
function addDrafts(drafts: Draft[]): string[] {
  const known = listDrafts();
  return drafts.map((draft) => {
    const same = known.find(
      (each) => each.draft?.query === draft.query && sameCode(each.draft.code, draft.code),
    );
    const key = same?.key ?? newKey();
    if (!same) saveDraft(key, draft);
    return key;
  });
}

const holder = document.body.appendChild(document.createElement('div'));

function showRefusals(lines: string[]): void {
  render(lines.length > 0 ? h(Refusals, { lines, onDismiss: () => showRefusals([]) }) : null, holder);
}
