import type { Size } from '../state/state.ts';
import { clocked, measure, type Timing } from './measure.ts';

/** Its own figures are those of painting the picture alone. */
interface Speed extends Timing {
  megapixelsPerSecond: number;
  /** The one run of `prepare` that both sides share. */
  prepareMs?: number;
  /** One turn of the buffers, if there are any. */
  step?: Timing;
}

/** Its own figures run from the first tile's dispatch to the last one's arrival. */
export interface CpuBench extends Speed {
  backend: 'cpu' | 'simd';
  threads: number;
  /** For `simd`: the one time that its shader was compiled. */
  compileMs?: number;
}

/** Its own figures are those of the draw alone. */
export interface GpuBench extends Speed {
  backend: 'gpu';
  renderer: string;
  software: boolean;
  /** What timed the draw. A timer query counts only where it agrees with synchronised wall time. */
  clock: 'timer query' | 'wall';
  /** Missing where p5 runs the shaders. */
  compile?: Timing;
  readBackTime?: Timing;
}

export type Bench = CpuBench | GpuBench;

export function speedOf(timing: Timing, { state, prepareMs }: { state: Size; prepareMs?: number }): Speed {
  return { ...timing, megapixelsPerSecond: (state.width * state.height) / timing.medianMs / 1000, prepareMs };
}

export function timeRuns(run: () => Promise<unknown>, signal?: AbortSignal): Promise<Timing> {
  const repeat = async (count: number) => {
    for (let i = 0; i < count; i++) await run();
  };
  return measure((count) => clocked(() => repeat(count)), signal);
}

/** Three significant figures at most, and never an exponent. */
export function formatMs(ms: number): string {
  return `${ms >= 100 ? Math.round(ms) : Number(ms.toPrecision(ms >= 10 ? 3 : 2))} ms`;
}
