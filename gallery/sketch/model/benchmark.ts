import { signal } from '@preact/signals';
import { messageOf } from '../../../src/common/problem.ts';
import { prepareScene, type Scene } from '../../../src/core/scene.ts';
import type { Backend } from '../../../src/core/side.ts';
import type { Bench } from '../../../src/core/timing/bench.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { Task } from '../../runtime/task.ts';
import { type Method, methodsOf } from './methods.ts';
import type { SketchModel } from './sketch-model.ts';

/** A line of the chart: milliseconds for each of the first few `SIDES`. */
export interface Curve {
  name: string;
  backend: Backend;
  ms: number[];
}

export const SIDES = [4, 16, 64, 128, 256, 512, 1024, 2048];
/** A curve ends before a picture would take longer than this. */
const LONGEST_RUN_MS = 600;

/** The full timing of a scene: every method at its size, and then against size. */
export class Benchmark extends Task {
  readonly scene: Scene;
  readonly methods: Method[];
  readonly benches = signal<ReadonlyMap<Method, Bench>>(new Map());
  readonly curves = signal<readonly Curve[]>([]);

  /** It starts at once, with the sides that paint, and stops if the model moves on to another frame. */
  constructor({ runtime, renderer, frame }: SketchModel, scene: Scene) {
    super();
    const [cpu, gpu] = [!renderer.cpuProblem.value, !renderer.gpuProblem.value];
    const paints = { cpu, simd: gpu && scene.pair.candidate?.shader, gpu: gpu && !renderer.whyNoGpu.value };
    this.scene = scene;
    this.methods = methodsOf(runtime.engine, scene.pair).filter(({ backend }) => paints[backend]);
    this.run((signal) => this.#measure(runtime, signal), frame.value.signal);
  }

  /** A p5 sketch is written for its own canvas, and another size need not change what it draws. */
  get hasCurves(): boolean {
    return !this.scene.pair.info.hasFrames;
  }

  async #measure({ engine, scheduler }: Runtime, signal: AbortSignal): Promise<void> {
    const time = ({ backend, threads }: Method, scene: Scene) => {
      const side = engine.side(scene.pair, backend);
      return scheduler.alone((stop) => side.bench?.(scene, threads, stop) as Promise<Bench>, signal);
    };
    for (const method of this.methods) {
      try {
        this.benches.value = new Map(this.benches.value).set(method, await time(method, this.scene));
      } catch (error) {
        // A shader past the compiler's limits still has its other methods.
        if (signal.aborted || method.backend !== 'simd') throw error;
        this.problem.value = `The shader could not be run on the CPU. ${messageOf(error)}`;
      }
    }

    if (!this.hasCurves) return;
    const { pair, state } = this.scene;
    const left = new Set(this.benches.value.keys());
    for (const side of SIDES) {
      if (left.size === 0) break;
      const resized = { ...state, width: side, height: side };
      const scene = await scheduler.busy(() => prepareScene(pair, resized, signal));
      for (const method of left) {
        const bench = await time(method, scene);
        this.#plot(method.name, method.backend, bench.medianMs);
        if (bench.backend === 'gpu' && bench.readBackTime)
          this.#plot('GPU draw and read-back', 'gpu', bench.medianMs + bench.readBackTime.medianMs);
        if (bench.medianMs * 4 > LONGEST_RUN_MS) left.delete(method);
      }
    }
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
