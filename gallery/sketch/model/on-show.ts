import { effect, signal } from '@preact/signals';
import type { Settings } from './settings.ts';

/** The settings of the sketch that is on show, which takes the pictures that are dropped. */
export const onShow = signal<Settings>();

/** Those of the sketch that the address has just been set to, once it has opened. Nothing, if another did first. */
export async function nextOnShow(): Promise<Settings | undefined> {
  const [last, address] = [onShow.peek(), location.hash];
  let stop = () => {};
  const next = await new Promise<Settings>((resolve) => {
    stop = effect(() => {
      if (onShow.value && onShow.value !== last) resolve(onShow.value);
    });
  });
  stop();
  return location.hash === address ? next : undefined;
}
