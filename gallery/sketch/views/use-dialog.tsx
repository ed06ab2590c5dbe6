import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../src/common/problem.ts';
import type { SketchModel } from '../model/sketch-model.ts';

const DIALOGS = {
  export: async () => (await import('../export/export-dialog.tsx')).ExportDialog,
  embed: async () => (await import('../export/embed-dialog.tsx')).EmbedDialog,
  variations: async () => (await import('../export/variations-dialog.tsx')).VariationsDialog,
};

/** A sketch's dialogs are loaded when they are opened. `dialog` is the one to render, if any. */
export function useDialog(model: SketchModel) {
  const [dialog, setDialog] = useState<VNode>();
  const open = async (name: keyof typeof DIALOGS) => {
    model.player.pause();
    try {
      const Dialog = await DIALOGS[name]();
      setDialog(<Dialog model={model} onClose={() => setDialog(undefined)} />);
    } catch (error) {
      const title = 'This did not load. Reload the page to try again.';
      model.settings.notice.value = { title, lines: [messageOf(error)] };
    }
  };
  return { dialog, open };
}
