// For an exported project: the habits of p5 1.x that a run meets, as an add-on for a real page.
import { keepOldWays } from './habits.ts';
import { adaptLoaders } from './loaders.ts';
import type { P5, Sketch } from './p5.ts';

const p5 = Reflect.get(self, 'p5') as unknown as P5;
const loads: Promise<unknown>[] = [];

async function loaded(): Promise<void> {
  while (loads.length > 0) await Promise.allSettled(loads.splice(0));
}

keepOldWays(p5);
adaptLoaders(p5, (loading) => loads.push(loading));
p5.registerAddon((_p5, _fn, hooks) => {
  hooks.presetup = async function () {
    // The script that made the instance has yet to give it its functions.
    await undefined;
    await ((this === p5.instance ? self : this) as Sketch).preload?.();
    await loaded();
  };
  hooks.postsetup = loaded;
});
