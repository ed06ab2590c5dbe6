import type { Sketch } from '../../common/catalogue.ts';
import type { Settings } from './settings.ts';
import type { Panel, View } from './view.ts';

/** Only p5 can run a GPU side that is a p5 sketch, and a sketch that is p5 already needs no writing as one. */
export function hasPanel({ p5, gpuP5 }: Sketch, panel: Panel): boolean {
  if (panel === 'debug' || panel === 'lint') return !gpuP5;
  return panel !== 'p5' || !(p5 || gpuP5);
}

/** Opens a panel and goes to it, since the panels lie below the first screen. */
export function openPanel(settings: Settings, panel: Panel, view: Partial<View> = {}): void {
  settings.look({ ...view, panel });
  requestAnimationFrame(() => {
    document.querySelector<HTMLElement>('.panels [aria-pressed=true]')?.focus({ preventScroll: true });
    document.querySelector('.panels')?.scrollIntoView();
  });
}
