import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { patternOf, startOf } from '../../common/catalogue.ts';
import { sharpHref, sharpQuery, sketchHref } from '../../common/route.ts';
import { Button } from '../../parts/button.tsx';
import { CopyButton } from '../../parts/copy-button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Menu, MenuItem } from '../../parts/menu.tsx';
import { type Save, save, savesOf, signature } from '../export/saves.ts';
import { hasPanel, openPanel } from '../model/open-panel.ts';
import { patched } from '../model/patch.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import type { Panel } from '../model/view.ts';
import { useDialog } from './use-dialog.tsx';
import { Versions } from './versions.tsx';

/** The panels lie below the first screen. */
const SHORTCUTS: [Panel, string][] = [
  ['twins', 'Code'],
  ['debug', 'Debug'],
  ['timing', 'Timing'],
];

/** What the masthead offers for a published sketch. Where its code stands beside the pictures, Code switches that. */
export function Actions({ model, showsCode }: ModelProps & { showsCode?: Signal<boolean> }) {
  const { settings, player } = model;
  const { id } = settings.sketch.value;
  const hrefOf = (page?: 'present' | 'fork') => {
    const pattern = patternOf(id);
    // A talk starts from the plain version, unless something has been set up here to be shown.
    if (page === 'present' && pattern?.plain && ['v=1', sharpQuery(pattern)].includes(settings.query.value))
      return sharpHref(startOf(pattern), page);
    return sketchHref(id, settings.query.value, page);
  };
  const shortcut = (panel: Panel) =>
    showsCode && panel === 'twins'
      ? { 'aria-pressed': showsCode.value, onClick: () => (showsCode.value = !showsCode.value) }
      : { onClick: () => openPanel(settings, panel) };
  const link = () => {
    settings.commit();
    const left = Object.keys(settings.chosenPictures);
    const query = patched(settings.query.value, new Map(left.map((name) => [`u.${name}`, undefined])));
    const lines = ['To send it, choose Edit and then Share.'];
    if (left.length > 0) settings.notice.value = { title: 'This link does not carry your picture.', lines };
    return new URL(sketchHref(id, query), location.href).href;
  };
  /** What is playing has not come to rest in the query, until the link is followed. */
  const linkTo = (page: 'present' | 'fork') => ({
    href: hrefOf(page),
    onClick({ currentTarget }: { currentTarget: HTMLAnchorElement }) {
      player.pause();
      currentTarget.href = hrefOf(page);
    },
  });
  return (
    <>
      <Versions id={id} />
      {SHORTCUTS.filter(([panel]) => hasPanel(settings.sketch.value, panel)).map(([panel, name]) => (
        <Button key={panel} class="shortcut" label={name} {...shortcut(panel)} />
      ))}
      <a class="button shortcut" {...linkTo('present')}>
        Present
      </a>
      <a class="button" {...linkTo('fork')}>
        <Icon name="edit" />
        <span>Edit</span>
      </a>
      <CopyButton text={link} label="Copy link" words="Copy link" icon="link" />
      <SaveMenu model={model} canEmbed />
    </>
  );
}

export function SaveMenu({ model, canEmbed }: ModelProps & { canEmbed?: boolean }) {
  const [isSaving, setSaving] = useState(false);
  const { dialog, open } = useDialog(model);

  const saveAs = async (format: Save) => {
    setSaving(true);
    await save(format, model);
    setSaving(false);
  };
  return (
    <>
      <Menu icon="save" label="Save" isBusy={isSaving}>
        <input
          class="signature"
          aria-label="Your name, for a class's wall"
          placeholder="Your name, for a class's wall"
          maxLength={60}
          value={signature}
          onInput={({ currentTarget }) => {
            signature.value = currentTarget.value;
          }}
        />
        {savesOf(model).map((format) => (
          <MenuItem key={format.label} label={format.label} onClick={() => saveAs(format)} />
        ))}
        <hr />
        <MenuItem label="Export: print, video, Shadertoy and more…" onClick={() => open('export')} />
        {canEmbed && <MenuItem label="Embed in a page…" onClick={() => open('embed')} />}
      </Menu>
      {dialog}
    </>
  );
}
