import { useSignal } from '@preact/signals';
import copy from 'copy-to-clipboard';
import { messageOf } from '../../src/common/problem.ts';
import { LinkField } from '../parts/link-field.tsx';
import { Menu, MenuItem } from '../parts/menu.tsx';
import { exportDrafts, linkHref } from '../storage/share.ts';
import type { Editing } from './editing.ts';

/** The draft as a link, and as a file. The link is shown too, since a browser may refuse to copy it. */
export function Share({ editor, model }: Editing) {
  const { draft } = editor.autosave;
  const link = useSignal('');
  const note = useSignal('');

  const share = async () => {
    model.settings.commit();
    link.value = '';
    try {
      link.value = new URL(linkHref(draft.value), location.href).href;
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
      <MenuItem label="Export the draft as a file" onClick={() => exportDrafts([{ draft: draft.value }])} />
    </Menu>
  );
}
