import { picturesIn } from '../../src/core/sketch/params.ts';
import { sketchbookFiles } from '../../src/tools/drafts/sketchbook-files.ts';
import { zipOf } from '../../src/tools/export/zip.ts';
import { download } from '../parts/download.ts';
import { carried } from '../storage/pictures.ts';
import type { Editing } from './editing.ts';

/** Saves the text as it is typed, whether or not it loads. Gives what to tell the person. */
export async function saveFiles({
  editor,
  model: { settings },
}: Pick<Editing, 'editor' | 'model'>): Promise<string[]> {
  const [sketch, state] = [settings.sketch.peek(), settings.state.peek()];
  const { id, info } = sketch;
  const pictures = await carried(Object.values(picturesIn(info.params, state.values)));
  const files = sketchbookFiles(editor.autosave.draft.peek().code, sketch, state, pictures);
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for await (const part of zipOf(id, files)) parts.push(part);
  download(new File(parts, `${id}-sketchbook.zip`));
  const names = new Set(Object.keys(files).map((path) => path.split('/').slice(0, 2).join('/')));
  const unused = settings.ignored.peek().map(({ name }) => name);
  return [
    `Unzip it, and copy these into your sketchbook: ${[...names].join(', ')}.`,
    ...(unused.length > 0
      ? [`The code has no use for these settings now, so they are left out: ${unused.join(', ')}.`]
      : []),
    'There a loop runs outside the sandbox, so read it first if someone else wrote it.',
  ];
}
