// What the editor says about where the work is kept.

import { Button } from '../parts/button.tsx';
import type { ModelProps } from '../sketch/model/sketch-model.ts';
import { exportDrafts } from '../storage/share.ts';
import { storeProblem } from '../storage/store.ts';
import type { Editing } from './editing.ts';

const WORDS = { nowhere: 'Your first edit makes a draft', stored: 'Saved as you type', deleted: 'Not saved' };

export function Saved({ editor }: Editing) {
  return <p class="saved">{storeProblem.value ? 'Not saved' : WORDS[editor.autosave.place.value]}</p>;
}

export function StoreNotice({ editor }: Editing) {
  const { autosave } = editor;
  const [why, label, onClick] =
    autosave.place.value === 'deleted'
      ? ['It was deleted in another tab.', 'Keep it', () => autosave.edit({})]
      : [storeProblem.value, 'Export', () => exportDrafts([{ draft: autosave.draft.value }])];
  if (!why) return null;
  return (
    <div class="notice" role="alert">
      <p>
        <strong>Your draft is not being saved.</strong> {why}
      </p>
      <Button label={label} onClick={onClick} />
    </div>
  );
}

/** Settings that wait for the code to take them again. */
export function Unused({ model }: ModelProps) {
  const ignored = model.settings.ignored.value;
  if (ignored.length === 0) return null;
  const isOne = ignored.length === 1;
  return (
    <details class="unused">
      <summary>
        {isOne ? 'A setting is' : `${ignored.length} settings are`} kept that this code does not take
      </summary>
      <ul>
        {ignored.map(({ name, why }) => (
          <li key={name}>{why}</li>
        ))}
      </ul>
      <Button label={isOne ? 'Forget it' : 'Forget them'} onClick={() => model.settings.forgetIgnored()} />
    </details>
  );
}
