import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { messageOf } from '../../../src/common/problem.ts';
import type { Sketch } from '../../common/catalogue.ts';
import { sketchHref } from '../../common/route.ts';
import { type Save, save, savesOf, subjectOf } from '../../export/saves.ts';
import { Button } from '../../parts/button.tsx';
import { CopyButton } from '../../parts/copy-button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Menu } from '../../parts/menu.tsx';
import { Signature } from '../../storage/signature.tsx';
import { openPanel } from '../model/open-panel.ts';
import type { SketchModel } from '../model/sketch-model.ts';
import type { Panel } from '../model/view.ts';

/** The panels lie below the first screen. */
const SHORTCUTS: [Panel, string][] = [
  ['twins', 'Code'],
  ['debug', 'Debug'],
  ['timing', 'Timing'],
];

export function Actions({ model, sketch }: { model: SketchModel; sketch: Sketch }) {
  const isDraft = sketch.code !== undefined;
  const { settings } = model;
  const isSaving = useSignal(false);
  const dialog = useSignal<VNode | undefined>(undefined);

  const link = () => {
    settings.commit();
    return new URL(sketchHref(settings.sketch.value.id, settings.query.value), location.href).href;
  };
  /** What is playing has not come to rest in the query, until the link is followed. */
  const linkTo = (page: 'present' | 'fork') => ({
    href: sketchHref(sketch.id, settings.query.value, page),
    onClick({ currentTarget }: { currentTarget: HTMLAnchorElement }) {
      model.player.pause();
      currentTarget.href = sketchHref(sketch.id, settings.query.value, page);
    },
  });
  const saveAs = async (format: Save) => {
    isSaving.value = true;
    await save(format, model, sketch);
    isSaving.value = false;
  };

  const onClose = () => {
    dialog.value = undefined;
  };
  const open = async (load: () => Promise<VNode>) => {
    model.player.pause();
    try {
      dialog.value = await load();
    } catch (error) {
      settings.notice.value = {
        title: 'This did not load. Reload the page to try again.',
        lines: [messageOf(error)],
      };
    }
  };
  const exportDialog = async () => {
    const { ExportDialog } = await import('../../export/export-dialog.tsx');
    return <ExportDialog runtime={model.runtime} subject={subjectOf(model, sketch)} onClose={onClose} />;
  };
  const embedDialog = async () => {
    const { EmbedDialog } = await import('../../export/embed-dialog.tsx');
    return <EmbedDialog settings={settings} onClose={onClose} />;
  };

  return (
    <>
      {!isDraft &&
        SHORTCUTS.map(([panel, name]) => (
          <Button key={panel} class="shortcut" label={name} onClick={() => openPanel(settings, panel)} />
        ))}
      {!isDraft && (
        <a class="button shortcut" {...linkTo('present')}>
          Present
        </a>
      )}
      {!isDraft && (
        <a class="button" {...linkTo('fork')}>
          <Icon name="edit" />
          <span>Edit</span>
        </a>
      )}
      {!isDraft && <CopyButton text={link} label="Copy link" words="Copy link" icon="link" />}
      <Menu icon="save" label="Save" isBusy={isSaving.value}>
        <Signature />
        {savesOf(model).map((format) => (
          <button key={format.label} type="button" onClick={() => saveAs(format)}>
            {format.label}
          </button>
        ))}
        <hr />
        <button type="button" onClick={() => open(exportDialog)}>
          Export: print, video, Shadertoy and more…
        </button>
        {!isDraft && (
          <button type="button" onClick={() => open(embedDialog)}>
            Embed in a page…
          </button>
        )}
      </Menu>
      {dialog.value}
    </>
  );
}
