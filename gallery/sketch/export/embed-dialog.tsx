import { escaped } from '../../../src/tools/report/result.ts';
import { sketchHref } from '../../common/route.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Snippet } from '../../parts/snippet.tsx';
import type { ModelProps } from '../model/sketch-model.ts';

export function EmbedDialog({ model: { settings }, onClose }: ModelProps & { onClose(): void }) {
  const { id, info } = settings.sketch.value;
  const { href } = new URL(sketchHref(id, settings.query.value, 'embed'), location.href);
  // A URL has its quotes and angle brackets escaped already.
  const code = `<iframe src="${href}" title="${escaped(info.title)}" width="800" height="500" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
  return (
    <Dialog title={`Embed ${info.title}`} onClose={onClose}>
      <p>
        Both pictures, the stages and the verdict, with the settings that you have now. It fits a frame of any
        size, and is painted on each reader's device.
      </p>
      <Snippet caption="Paste into your page's HTML" code={code} />
    </Dialog>
  );
}
