import { effect } from '@preact/signals';
import { route } from '../../common/route.ts';
import type { SketchModel } from './sketch-model.ts';

/** Changes that follow each other this closely are one entry in the history. Safari allows ten writes a second. */
const BURST_MS = 200;

/** Keeps the address and the settings in step, both ways. Gives the function that ends it. */
export function followAddress({ settings, player }: SketchModel): () => void {
  const { path } = route.peek();
  const page = location.hash.split('?')[0];
  let known = { route: route.peek(), state: settings.committed.peek(), sketch: settings.sketch.peek() };
  let query = settings.query.peek();
  let pushedAt = -Infinity;
  let timer: number | undefined;

  return effect(() => {
    clearTimeout(timer);
    const was = known;
    if (route.value !== was.route) {
      if (route.value.path !== path) return;
      player.pause();
      settings.open(route.value.query);
      query = settings.query.value;
    }
    known = { route: route.value, state: settings.committed.value, sketch: settings.sketch.value };
    const wanted = settings.query.value;
    if (wanted === query) return;

    const write = (how: 'pushState' | 'replaceState') => {
      // The address changes a moment before `hashchange` tells of it, and must not be pulled back.
      if (location.hash.split('?')[0] !== page) return;
      query = wanted;
      history[how](null, '', `${page}?${wanted}`);
    };
    const isStep = known.state !== was.state && known.sketch === was.sketch;
    if (isStep && performance.now() - pushedAt > BURST_MS) write('pushState');
    else timer = window.setTimeout(write, BURST_MS, 'replaceState');
    if (isStep) pushedAt = performance.now();
    return () => clearTimeout(timer);
  });
}
