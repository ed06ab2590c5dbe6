import { type OnDemand, onDemand } from '../../common/on-demand.ts';
import type { Size } from '../../core/state/state.ts';

/** For each thread. Inlining, and compiling the result on each, take longer than they save on less. */
const LARGE_PICTURE = 2 ** 20;
const LONG_MS = 400;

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
  #spentMs = 0;

  constructor(module: string, inline: Inline) {
    this.#plain = module;
    // A module that is a file of a site was inlined by the build.
    this.inlined = onDemand(async () => (module.startsWith('data:') ? inline(module) : module));
  }

  /** A thread has painted for so long. */
  note(ms: number): void {
    this.#spentMs += ms;
  }

  /** For a picture that is about to be painted, or a part of it. */
  async moduleFor({ width, height }: Size, threads: number): Promise<string> {
    const isWorthIt = width * height >= LARGE_PICTURE * threads || this.#spentMs >= LONG_MS * threads;
    return isWorthIt || this.inlined.made ? this.inlined() : this.#plain;
  }
}
