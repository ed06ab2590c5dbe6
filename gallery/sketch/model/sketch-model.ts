import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Finding } from '../../../src/common/problem.ts';
import type { Pair } from '../../../src/core/pair.ts';
import type { Engine } from '../../../src/sides/engine.ts';
import type { Sketch } from '../../common/catalogue.ts';
import type { Status } from '../../parts/badge.tsx';
import type { Runtime } from '../../runtime/runtime.ts';
import { Canvases } from '../canvas/canvases.ts';
import { Frame } from './frame.ts';
import { onShow } from './on-show.ts';
import { Player } from './player.ts';
import { Renderer } from './renderer.ts';
import type { Settings } from './settings.ts';

function pairOf(engine: Engine, sketch: Sketch): Pair {
  const { reference, candidate, ...pair } = engine.pair(sketch);
  const { cpu, gpu } = sketch.withheld ?? {};
  return { ...pair, reference: cpu ? undefined : reference, candidate: gpu ? undefined : candidate };
}

export interface ModelProps {
  model: SketchModel;
}

/** All that a sketch's page knows, and the canvases that it is painted on. */
export class SketchModel {
  readonly runtime: Runtime;
  readonly settings: Settings;
  readonly canvases = new Canvases();
  readonly renderer: Renderer;
  readonly player: Player;
  readonly frame: ReadonlySignal<Frame>;
  /** Why the newest version of the sketch did not load. The panes then show the one before. */
  readonly loadProblem = signal<Finding>();

  readonly problem = computed((): Finding | undefined => {
    if (this.loadProblem.value) return this.loadProblem.value;
    const { cpuProblem, gpuProblem } = this.renderer;
    const all = [cpuProblem.value, this.frame.value.problem.value, gpuProblem.value];
    return all.find((each) => each && each.kind !== 'unported') ?? all.find(Boolean);
  });

  /** The slow work that is furthest from done. */
  readonly progress = computed(() => this.runtime.progress.value.toSorted((a, b) => a.share - b.share).at(0));

  readonly status = computed((): Status => {
    const { verdict, isStopped, isPlaying } = this.frame.value;
    if (this.problem.value) return this.problem.value.kind === 'unported' ? 'not ported yet' : 'error';
    if (isStopped.value) return 'stopped';
    if (isPlaying) return 'playing';
    if (verdict) return verdict;
    const task = this.progress.value?.task;
    return task === undefined ? 'checking' : task === 'preparing' ? task : 'stepping';
  });

  readonly #attempt = signal(0);
  readonly #closed = new AbortController();

  constructor(runtime: Runtime, settings: Settings) {
    this.runtime = runtime;
    this.settings = onShow.value = settings;
    this.renderer = new Renderer(runtime, this.canvases, this.#closed.signal);
    this.player = new Player(settings, () => this.frame.peek());
    const pair = computed(() => pairOf(runtime.engine, settings.sketch.value));
    this.frame = computed(() => {
      // Another attempt, or a lost context, paints the same state again.
      this.#attempt.value;
      runtime.losses.value;
      const isPlaying = this.player.playing.value !== undefined;
      return new Frame(settings.sketch.value, pair.value, settings.state.value, isPlaying);
    });
    this.effect(() => {
      const frame = this.frame.value;
      untracked(() => this.renderer.paint(frame));
      return () => frame.drop();
    });
  }

  /** An effect that ends when the model closes. */
  effect(run: Parameters<typeof effect>[0]): void {
    const stop = effect(run);
    this.#closed.signal.addEventListener('abort', () => stop());
  }

  retry(): void {
    this.#attempt.value++;
  }

  close(): void {
    if (onShow.peek() === this.settings) onShow.value = undefined;
    this.#closed.abort();
    this.player.pause();
    this.canvases.close();
  }
}
