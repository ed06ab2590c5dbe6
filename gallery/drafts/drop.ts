// Files may be dropped on any page, and a shader or a p5 sketch pasted on any that has nothing to type in.

const opener = () => import('./open-files.ts');

export const openFiles = async (files: File[], entries: (FileSystemEntry | null)[] = []): Promise<void> =>
  (await opener()).openFiles(files, entries);

/** A drag tells only its files' types. A folder has none. */
const MAY_BE_P5 = /javascript|html|zip|^$/;

/** `expectP5` is called while what may be a p5 sketch is still being dragged. */
export function listenForFiles(expectP5: () => Promise<unknown>): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
  const itemsOf = ({ dataTransfer }: DragEvent) =>
    [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('dragenter', (event) => {
    if (!itemsOf(event).some(({ type }) => MAY_BE_P5.test(type))) return;
    // A failure comes again where they are needed.
    Promise.allSettled([expectP5(), opener().then(({ p5Reader }) => p5Reader())]);
  });
  const drop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    // A folder can be reached only while the event lasts.
    const entries = itemsOf(event).map((item) => item.webkitGetAsEntry());
    openFiles([...(event.dataTransfer?.files ?? [])], entries);
  };
  // Ahead of an editor, which would put a file's text into the middle of its own.
  addEventListener('drop', drop, true);
  addEventListener('paste', async ({ target, clipboardData, defaultPrevented }) => {
    if (defaultPrevented || (target as Element).closest?.('input, textarea, [contenteditable]')) return;
    const text = clipboardData?.getData('text/plain') ?? '';
    (await opener()).openPasted(text);
  });
}
