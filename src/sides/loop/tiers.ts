import { type OnDemand, onDemand } from '../../common/on-demand.ts';
import type { Size } from '../../core/state/state.ts';

/** Pixels for each thread. Inlining, and compiling the result on each, take longer than they save on fewer. */
const LARGE_PICTURE = 2 ** 20;
const MANY_PIXELS = 2 ** 22;

/** From a module's URL to that of the same with inlined rows. */
export type Inline = (module: string) => Promise<string>;

/** For a worker, since it would hold up a page. It only reads the module, so the worker need not be a sandbox's. */
export const inlineApi: { inline: Inline } = {
  inline: async (module) => (await import('./inline-rows.ts')).inlinedModule(module),
};

/** Chooses between a loop's module as it was bundled and the same with inlined rows. Both paint the same bits. */
export class Tiers {
  readonly inlined: OnDemand<string>;
  readonly #plain: string;
  #painted = 0;

  constructor(module: string, inline: Inline) {
    this.#plain = module;
    // A module that is a file of a site was inlined by the build.
    this.inlined = onDemand(async () => (module.startsWith('data:') ? inline(module) : module));
  }

  /** For a region that is about to be painted. */
  async moduleFor(picture: Size, region: Size, threads: number): Promise<string> {
    this.#painted += region.width * region.height;
    const isWorthIt =
      picture.width * picture.height >= LARGE_PICTURE * threads || this.#painted >= MANY_PIXELS * threads;
    return isWorthIt || this.inlined.made ? this.inlined() : this.#plain;
  }
}
