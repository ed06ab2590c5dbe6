import { signal } from '@preact/signals';
import { messageOf } from '../../../src/problem.ts';
import type { Bench } from '../../../src/render/bench.ts';
import type { Backend, Scene } from '../../../src/render/painter.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { ladderOf, type Rung } from './ladder.ts';

/** A line of the chart: milliseconds for each of the first few `SIDES`. */
export interface Curve {
  name: string;
  backend: Backend;
  ms: number[];
}

export const SIDES = [4, 16, 64, 128, 256, 512, 1024, 2048];
/** A curve ends before a picture would take longer than this. */
const LONGEST_RUN_MS = 600;

/** The full timing of a scene: every rung at its size, and then against size. */
export class Study {
  readonly scene: Scene;
  readonly rungs: Rung[];
  readonly benches = signal<ReadonlyMap<Rung, Bench>>(new Map());
  readonly curves = signal<readonly Curve[]>([]);
  readonly isRunning = signal(true);
  readonly problem = signal<string | undefined>(undefined);
  readonly #runtime: Runtime;

  constructor(runtime: Runtime, scene: Scene, backends: readonly Backend[]) {
    this.#runtime = runtime;
    this.scene = scene;
    this.rungs = ladderOf(runtime.engine).filter(({ backend }) => backends.includes(backend));
  }

  async run(signal: AbortSignal): Promise<void> {
    const { engine, quiet } = this.#runtime;
    const time = (rung: Rung, scene: Scene) => quiet.alone((stop) => rung.bench(scene, stop), signal);
    try {
      for (const rung of this.rungs) {
        try {
          this.benches.value = new Map(this.benches.value).set(rung, await time(rung, this.scene));
        } catch (error) {
          // A shader past the compiler's limits still has its other rungs.
          if (signal.aborted || rung.backend !== 'simd') throw error;
          this.problem.value = `The shader could not be run on the CPU. ${messageOf(error)}`;
        }
      }

      const { twins, state } = this.scene;
      const left = new Set(this.benches.value.keys());
      for (const side of SIDES) {
        if (left.size === 0) break;
        const scene = await quiet.busy(() =>
          engine.scene(twins, { ...state, width: side, height: side }, signal),
        );
        for (const rung of left) {
          const bench = await time(rung, scene);
          this.#plot(rung.name, rung.backend, bench.medianMs);
          if (bench.backend === 'gpu')
            this.#plot('GPU draw and read-back', 'gpu', bench.medianMs + bench.readBackTime.medianMs);
          if (bench.medianMs * 4 > LONGEST_RUN_MS) left.delete(rung);
        }
      }
    } catch (error) {
      if (!signal.aborted) this.problem.value = messageOf(error);
    }
    this.isRunning.value = false;
  }

  #plot(name: string, backend: Backend, ms: number): void {
    const curves = new Map(this.curves.value.map((curve) => [curve.name, curve]));
    curves.set(name, { name, backend, ms: [...(curves.get(name)?.ms ?? []), ms] });
    this.curves.value = [...curves.values()];
  }
}

/** The side from which `rival` stays faster than `base`: 0 if it always is, and none if it is behind at the end. */
export function overtakesAt(rival: readonly number[], base: readonly number[]): number | undefined {
  const leads = base.slice(0, rival.length).map((ms, index) => Math.log(ms / rival[index]));
  const last = leads.findLastIndex((lead) => lead <= 0);
  if (last === leads.length - 1) return undefined;
  if (last < 0) return 0;
  // Where the two lines cross on the chart's logarithmic axes.
  const share = leads[last] / (leads[last] - leads[last + 1]);
  return Math.round(SIDES[last] * (SIDES[last + 1] / SIDES[last]) ** share);
}
