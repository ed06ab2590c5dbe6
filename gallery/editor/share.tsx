import { useSignal } from '@preact/signals';
import copy from 'copy-to-clipboard';
import { messageOf } from '../../src/common/problem.ts';
import { LinkField } from '../parts/link-field.tsx';
import { Menu } from '../parts/menu.tsx';
import { exportDrafts, linkHref } from '../storage/carry.ts';
import type { Editing } from './follow.ts';

/** The draft as a link, and as a file. The link is shown too, since a browser may refuse to copy it. */
export function Share({ editing: { workbench, model } }: { editing: Editing }) {
  const link = useSignal('');
  const note = useSignal('');

  const share = async () => {
    model.settings.commit();
    link.value = '';
    try {
      link.value = new URL(linkHref(workbench.autosave.draft.value), location.href).href;
    } catch (error) {
      note.value = `${messageOf(error)} Send the file.`;
      return;
    }
    note.value = 'Copy this link. It carries the code and the settings.';
    if (await copy(link.value)) note.value = 'The link is copied. It carries the code and the settings.';
  };

  return (
    <Menu icon="link" label="Share" onOpen={share}>
      <p role="status">{note}</p>
      {link.value && <LinkField link={link.value} />}
      <button type="button" onClick={() => exportDrafts([{ draft: workbench.autosave.draft.value }])}>
        Export the draft as a file
      </button>
    </Menu>
  );
}
