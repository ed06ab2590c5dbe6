import '../styles/drafts.css';
import { useSignal } from '@preact/signals';
import type { Filed } from '../../src/tools/drafts/file.ts';
import { draftHref } from '../common/route.ts';
import { Button, IconButton } from '../parts/button.tsx';
import {
  deleteDraft,
  filedOf,
  listDrafts,
  pictureOf,
  putBack,
  type StoredDraft,
  storeProblem,
} from '../storage/store.ts';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The drafts in this browser. A deleted one can be brought back for as long as the index is open. */
export function DraftList() {
  const listed = listDrafts();
  const deleted = useSignal<readonly (Filed & { key: string })[]>([]);
  // Another tab may have saved it again, with work that an undo must not replace.
  const gone = deleted.value.filter(({ key }) => !listed.some((each) => each.key === key));
  const last = gone.at(-1);
  if (listed.length === 0 && !last) return null;

  const remove = (each: StoredDraft) => {
    const filed = filedOf(each);
    if (filed) deleted.value = [...gone, { ...filed, key: each.key }];
    else if (!confirm(`${each.problem} Delete it for good?`)) return;
    deleteDraft(each.key);
  };
  const undo = () => {
    if (last) putBack(last.key, last);
    deleted.value = gone.slice(0, -1);
  };
  const readable = listed.flatMap((each) => filedOf(each) ?? []);
  const exportAll = async () => (await import('../storage/share.ts')).exportDrafts(readable);
  return (
    <section class="drafts" aria-labelledby="drafts-title">
      <header>
        <h2 id="drafts-title">Your drafts</h2>
        <p role="status">
          {storeProblem.value ?? (last ? `Deleted "${last.draft.title}".` : 'Kept in this browser.')}
        </p>
        {last && <Button label="Undo" onClick={undo} />}
        <Button icon="save" label="Export all" disabled={readable.length === 0} onClick={exportAll} />
      </header>
      <ul>
        {listed.map((each) => (
          <Row key={each.key} listed={each} onDelete={() => remove(each)} />
        ))}
      </ul>
    </section>
  );
}

function Row({
  listed: { key, draft, savedAt, problem },
  onDelete,
}: {
  listed: StoredDraft;
  onDelete(): void;
}) {
  const picture = pictureOf(key);
  const title = draft?.title ?? 'Unreadable';
  return (
    <li>
      <a href={draftHref(key)}>
        <span class="draft-picture">{picture && <img src={picture} alt="" />}</span>
        <strong>{title}</strong>
        <small>{problem ?? when.format(savedAt)}</small>
      </a>
      <IconButton icon="close" label={`Delete ${title}`} onClick={onDelete} />
    </li>
  );
}
