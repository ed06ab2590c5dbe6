import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const standIns = signal(0);

/** Stands in for a page that is on its way. */
export function Loading({ words, children }: { words: string; children?: ComponentChildren }) {
  useLayoutEffect(() => {
    standIns.value++;
    return () => void standIns.value--;
  }, []);
  return (
    <div class="loading" role="status">
      {children}
      <p>{words}</p>
    </div>
  );
}

/** Resolves once the page has come, or has failed to. One stand-in may give way to another. */
export async function untilLoaded(): Promise<void> {
  while (standIns.peek() > 0) {
    let stop = () => {};
    await new Promise((resolve) => {
      stop = standIns.subscribe((count) => count === 0 && resolve(count));
    });
    stop();
  }
}
