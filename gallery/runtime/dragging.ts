import { signal } from '@preact/signals';

const isDragging = signal(false);

const watch = { capture: true, passive: true };
addEventListener('pointermove', ({ buttons }) => (isDragging.value = buttons !== 0), watch);
for (const end of ['pointerup', 'pointercancel'])
  addEventListener(end, () => (isDragging.value = false), watch);
addEventListener('blur', () => (isDragging.value = false));

/** Resolves once nothing is being dragged. */
export function dragEnded(): Promise<void> {
  return new Promise((resolve) => {
    const stop = isDragging.subscribe((is) => is || queueMicrotask(() => resolve(stop())));
  });
}
