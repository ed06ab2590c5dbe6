// Files may be dropped on any page, and a shader pasted on any that has nothing to type in.

export const openFiles = async (files: File[]): Promise<void> =>
  (await import('./open-files.ts')).openFiles(files);

export function listenForFiles(): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  // Ahead of an editor, which would put a file's text into the middle of its own.
  addEventListener('drop', drop, true);
  addEventListener('paste', async ({ target, clipboardData, defaultPrevented }) => {
    if (defaultPrevented || (target as Element).closest?.('input, textarea, [contenteditable]')) return;
    const text = clipboardData?.getData('text/plain') ?? '';
    const { namesEntryPoint } = await import('../../src/glsl/passes/declared-names.ts');
    if (namesEntryPoint(text)) openFiles([new File([text], 'Pasted shader.frag')]);
  });
}
