import { useSignal } from '@preact/signals';
import copy from 'copy-to-clipboard';
import { messageOf } from '../../src/common/problem.ts';
import { LinkField } from '../parts/link-field.tsx';
import { Menu, MenuItem } from '../parts/menu.tsx';
import { exportDrafts, shareLink } from '../storage/share.ts';
import type { Editing } from './editing.ts';

const CARRIES = {
  none: 'It carries the code and the settings.',
  carried: 'It carries the code, the settings and the picture.',
  left: 'It carries the code and the settings, but your picture is too large for a link. To send that too, send the file.',
};

/** The draft as a link, as a file, and as a sketchbook's files. The link is shown too, since a browser may refuse to copy it. */
export function Share({ editor, model }: Editing) {
  const { draft } = editor.autosave;
  const link = useSignal('');
  const note = useSignal('');

  const share = async () => {
    model.settings.commit();
    link.value = '';
    let carries: string;
    try {
      const found = await shareLink(draft.value);
      carries = CARRIES[found.pictures];
      link.value = new URL(found.href, location.href).href;
    } catch (error) {
      note.value = `${messageOf(error)} Send the file.`;
      return;
    }
    note.value = `Copy this link. ${carries}`;
    if (await copy(link.value)) note.value = `The link is copied. ${carries}`;
  };

  const save = async () => {
    const { notice } = model.settings;
    try {
      const { saveFiles } = await import('./save-files.ts');
      notice.value = { title: 'Saved for a sketchbook', lines: await saveFiles({ editor, model }) };
    } catch (error) {
      notice.value = { title: 'Not saved for a sketchbook', lines: [messageOf(error)] };
    }
  };

  return (
    <Menu icon="link" label="Share" onOpen={share}>
      <p role="status">{note}</p>
      {link.value && <LinkField link={link.value} />}
      <MenuItem label="Export the draft as a file" onClick={() => exportDrafts([{ draft: draft.value }])} />
      <MenuItem label="Files for a sketchbook, as a zip" onClick={save} />
    </Menu>
  );
}
