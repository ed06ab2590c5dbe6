import { signal } from '@preact/signals';
import type { Finding } from '../../../src/common/problem.ts';
import type { Pair } from '../../../src/core/pair.ts';
import type { ComparedTile } from '../../../src/core/parity/compare.ts';
import { type Comparison, passes } from '../../../src/core/parity/verdict.ts';
import type { Scene } from '../../../src/core/scene.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import type { State } from '../../../src/core/state/state.ts';
import type { Timing } from '../../../src/core/timing/measure.ts';
import type { Sketch } from '../../common/catalogue.ts';
import type { Status } from '../../parts/badge.tsx';

/**
 * One sketch in one state, and all that is found out about it. Any change makes a new, empty frame,
 * so a verdict or a time can never be shown beside a state that it does not belong to.
 */
export class Frame {
  readonly sketch: Sketch;
  /** The sides that may run. */
  readonly pair: Pair;
  readonly state: State;
  /** It is one of a running series, so it is shown but not checked. */
  readonly isPlaying: boolean;

  /** There once both panes show this state, and it has stayed for a moment. */
  readonly scene = signal<Scene>();
  /** The check, as the command line makes it. */
  readonly comparison = signal<Comparison>();
  /** That of the pictures in the panes. It is another only where the check steps from a shared grid, and the panes run free. */
  readonly onShow = signal<Comparison>();
  readonly findings = signal<readonly Finding[]>([]);
  readonly cpuTime = signal<Timing>();
  readonly gpuTime = signal<Timing>();
  /** What kept the check from ending. */
  readonly problem = signal<Finding>();
  /** How far the two sides' grids part when each runs free. */
  readonly drift = signal<number>();
  readonly isStopped = signal(false);

  /** Settle when the GPU's pane, and when both panes, have had their turn at this state. */
  shown: Promise<unknown> = Promise.resolve();
  bothShown: Promise<unknown> = Promise.resolve();

  readonly #outlines: Pick<ComparedTile, 'tile' | 'outlines'>[] = [];
  readonly #end = new AbortController();

  constructor(sketch: Sketch, pair: Pair, state: State, isPlaying: boolean) {
    this.sketch = sketch;
    this.pair = pair;
    this.state = state;
    this.isPlaying = isPlaying;
  }

  /** Aborts when the frame is no longer wanted. */
  get signal(): AbortSignal {
    return this.#end.signal;
  }

  /** One side draws on a canvas, which smooths the outlines of shapes, and the other does not. */
  get mayHaveOutlines(): boolean {
    return !this.sketch.p5 !== !this.sketch.gpuP5;
  }

  /** Missing until the check has ended. */
  get verdict(): Status | undefined {
    const [checked, onShow] = [this.comparison.value?.verdict, this.onShow.value];
    if (!checked || !onShow || !passes(checked)) return checked;
    if (onShow.mismatches > 0) return 'match, drifted';
    return onShow.verdict === 'exact' ? checked : 'match';
  }

  addOutlines({ tile, outlines }: ComparedTile): void {
    this.#outlines.push({ tile, outlines });
  }

  /** Whether the check, once it has ended, excused this pixel as part of an outline. */
  isOnOutline([x, y]: Point): boolean {
    const has = ({ tile, outlines }: Pick<ComparedTile, 'tile' | 'outlines'>) =>
      x >= tile.x && x < tile.x + tile.width && outlines.includes((y - tile.y) * tile.width + x - tile.x);
    return this.onShow.value !== undefined && this.#outlines.some(has);
  }

  drop(): void {
    this.#end.abort();
  }

  /** Drops the frame at a person's wish. */
  stop(): void {
    this.isStopped.value = true;
    this.drop();
  }
}
