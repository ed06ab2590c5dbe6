import { useSignal } from '@preact/signals';
import { messageOf } from '../../src/problem.ts';
import { exportDrafts, linkHref } from '../drafts/carry.ts';
import { Icon } from '../parts/icon.tsx';
import type { Editing } from './follow.ts';

/** The draft as a link, and as a file. The link is shown too, since a page served over plain HTTP has no clipboard. */
export function Share({ editing: { workbench, studio } }: { editing: Editing }) {
  const link = useSignal('');
  const note = useSignal('');

  const share = async () => {
    studio.settings.commit();
    link.value = '';
    try {
      link.value = new URL(linkHref(workbench.keeper.draft.value), location.href).href;
    } catch (error) {
      note.value = `${messageOf(error)} Send the file.`;
      return;
    }
    note.value = 'Copy this link. It carries the code and the settings.';
    await navigator.clipboard?.writeText(link.value).then(
      () => {
        note.value = 'The link is copied. It carries the code and the settings.';
      },
      () => {},
    );
  };

  return (
    <>
      <button type="button" class="button" popovertarget="share" onClick={share}>
        <Icon name="link" />
        <span>Share</span>
      </button>
      <div id="share" class="menu share" popover="auto">
        <p role="status">{note}</p>
        {link.value && (
          <input
            readOnly
            aria-label="Link"
            value={link.value}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
        <button type="button" onClick={() => exportDrafts([{ draft: workbench.keeper.draft.value }])}>
          Export the draft as a file
        </button>
      </div>
    </>
  );
}
