import type { Settings } from '../model/settings.ts';

/** In CSS pixels: the inspector's head and its first stages. */
const INSPECTOR_ROOM = 240;

/** Keeps what is said of the pictures from hiding behind them or below the screen. Gives the function that ends it. */
export function keepInSight(viewer: HTMLElement, settings: Settings): () => void {
  // On a phone the verdict is pinned right under the pictures, whose height follows their shape.
  const { style } = document.documentElement;
  const tellHeight = () => style.setProperty('--viewer-height', `${viewer.getBoundingClientRect().height}px`);
  const sizes = new ResizeObserver(tellHeight);
  sizes.observe(viewer);

  let last = String(settings.pixel.peek());
  const stop = settings.pixel.subscribe((pixel) => {
    // A pixel can also be chosen in a panel, far below the pictures.
    if (String(pixel) !== last && viewer.getBoundingClientRect().bottom > 0)
      requestAnimationFrame(showInspector);
    last = String(pixel);
  });
  return () => {
    sizes.disconnect();
    stop();
  };
}

function showInspector(): void {
  const inspector = document.querySelector('.inspector');
  if (!inspector) return;
  const { left, width, top } = inspector.getBoundingClientRect();
  const isUncovered = inspector.contains(document.elementFromPoint(left + width / 2, top + 1));
  if (!isUncovered || top + INSPECTOR_ROOM > innerHeight) inspector.scrollIntoView();
}
