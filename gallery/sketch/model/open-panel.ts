import type { Settings } from './settings.ts';
import type { Panel, View } from './view.ts';

/** Opens a panel and goes to it, since the panels lie below the first screen. */
export function openPanel(settings: Settings, panel: Panel, view: Partial<View> = {}): void {
  settings.look({ ...view, panel });
  requestAnimationFrame(() => {
    document.querySelector<HTMLElement>('.panels [aria-pressed=true]')?.focus({ preventScroll: true });
    document.querySelector('.panels')?.scrollIntoView();
  });
}
