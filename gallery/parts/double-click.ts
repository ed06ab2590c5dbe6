/** Where a click turns a button into another, as Export into Stop, the rest of a double click is not meant for that one. */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null;
  let hasChanged = false;
  // Only its words count, so that Play and Pause may follow each other as fast as one likes.
  const watcher = new MutationObserver(() => {
    hasChanged = true;
  });
  const guard = (event: MouseEvent) => {
    const button = (event.target as Element).closest('button');
    if (event.detail > 1 && button === pressed) {
      if (!hasChanged) return;
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    [pressed, hasChanged] = [button, false];
    watcher.disconnect();
    if (button) watcher.observe(button, { characterData: true, subtree: true });
  };
  document.addEventListener('click', guard, true);
}
