import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Finding, messageOf } from '../../../src/common/problem.ts';
import type { Pair } from '../../../src/core/pair.ts';
import { toleranceOf } from '../../../src/core/parity/check.ts';
import { inspect, type Reading } from '../../../src/core/parity/inspect.ts';
import type { Scene } from '../../../src/core/scene.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import type { Engine } from '../../../src/sides/engine.ts';
import type { Sketch } from '../../common/catalogue.ts';
import type { Status } from '../../parts/badge.tsx';
import type { Runtime } from '../../runtime/runtime.ts';
import { Frame } from './frame.ts';
import { Player } from './player.ts';
import { Renderer, type Screens } from './renderer.ts';
import type { Settings } from './settings.ts';

export interface Inspection {
  scene: Scene;
  pixel: Point;
  readings: Reading[];
  problem?: string;
}

function pairOf(engine: Engine, sketch: Sketch): Pair {
  const { reference, candidate, ...pair } = engine.pair(sketch);
  const { cpu, gpu } = sketch.withheld ?? {};
  return { ...pair, reference: cpu ? undefined : reference, candidate: gpu ? undefined : candidate };
}

/** All that a sketch's page knows, with nothing of how it is drawn. */
export class SketchModel {
  readonly runtime: Runtime;
  readonly settings: Settings;
  readonly renderer: Renderer;
  readonly player: Player;
  readonly frame: ReadonlySignal<Frame>;
  /** The last pixel that was read, which may belong to an earlier frame. */
  readonly inspection = signal<Inspection | undefined>(undefined);
  /** Why the newest version of the sketch did not load. The panes then show the one before. */
  readonly loadProblem = signal<Finding | undefined>(undefined);

  readonly problem = computed((): Finding | undefined => {
    if (this.loadProblem.value) return this.loadProblem.value;
    const all = [
      this.renderer.cpuProblem.value,
      this.frame.value.problem.value,
      this.renderer.gpuProblem.value,
    ];
    return all.find((each) => each && each.kind !== 'unported') ?? all.find(Boolean);
  });

  /** The slow work that is furthest from done. */
  readonly progress = computed(() => this.runtime.progress.value.toSorted((a, b) => a.share - b.share).at(0));

  readonly status = computed((): Status => {
    const { verdict, isStopped, isPassing } = this.frame.value;
    if (this.problem.value) return this.problem.value.kind === 'unported' ? 'not ported yet' : 'error';
    if (isStopped.value) return 'stopped';
    if (isPassing) return 'playing';
    if (verdict) return verdict;
    const task = this.progress.value?.task;
    return task === undefined ? 'checking' : task === 'preparing' ? task : 'stepping';
  });

  readonly #attempt = signal(0);
  readonly #closed = new AbortController();
  readonly #effects: (() => void)[];

  constructor(runtime: Runtime, settings: Settings, screens: Screens) {
    this.runtime = runtime;
    this.settings = settings;
    this.renderer = new Renderer(runtime, screens, this.#closed.signal);
    this.player = new Player(settings, () => this.frame.peek());
    const pair = computed(() => pairOf(runtime.engine, settings.sketch.value));
    this.frame = computed(() => {
      this.#attempt.value;
      return new Frame(
        settings.sketch.value,
        pair.value,
        settings.state.value,
        this.player.playing.value !== undefined,
      );
    });
    this.#effects = [this.#paintFrames(), this.#inspectPixels(), this.#recoverFromLosses()];
  }

  /** Paints the same state again. */
  retry(): void {
    this.#attempt.value++;
  }

  close(): void {
    for (const stop of this.#effects) stop();
    this.#closed.abort();
    this.player.pause();
  }

  #paintFrames() {
    return effect(() => {
      const frame = this.frame.value;
      untracked(() => this.renderer.paint(frame));
      return () => frame.drop();
    });
  }

  #inspectPixels() {
    const { scheduler } = this.runtime;
    // As text, so that panning, which makes a new but equal point, reads nothing again.
    const place = computed(() => this.settings.pixel.value?.join());
    return effect(() => {
      const scene = this.frame.value.scene.value;
      const pixel = place.value && this.settings.pixel.peek();
      if (!scene || !pixel) return;
      const stop = new AbortController();
      const show = (found: Pick<Inspection, 'readings' | 'problem'>) => {
        if (!stop.signal.aborted) this.inspection.value = { scene, pixel, ...found };
      };
      scheduler
        .busy(() => inspect(scene, ...pixel, toleranceOf(scene.pair), stop.signal))
        .then(
          (readings) => show({ readings }),
          (error) => show({ readings: [], problem: messageOf(error) }),
        );
      return () => stop.abort();
    });
  }

  #recoverFromLosses() {
    const before = this.runtime.losses.peek();
    return this.runtime.losses.subscribe((total) => {
      if (total > before) this.retry();
    });
  }
}
