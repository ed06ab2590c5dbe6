export interface Timing {
  medianMs: number;
  /** The interquartile range: the middle half of the samples lie within this. */
  spreadMs: number;
  samples: number;
  /** How many runs each sample is the mean of. */
  batch: number;
}

/** Browsers' clocks tick as coarsely as 1 ms, so shorter work is repeated until a sample lasts this long. */
const SHORTEST_SAMPLE_MS = 8;
const LARGEST_BATCH = 1024;
const WARM_UP_MS = 100;
const BUDGET_MS = 300;
const FEWEST_SAMPLES = 5;
const MOST_SAMPLES = 15;

export async function clocked(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Warms up, then samples. `run` does the work `count` times, and gives the milliseconds that it took in all. */
export async function measure(
  run: (count: number) => Promise<number>,
  signal?: AbortSignal,
): Promise<Timing> {
  const sample = async (count: number) => {
    // The page gets a turn between samples, even if `run` never yields.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    return run(count);
  };

  let batch = 1;
  for (let spent = 0, runs = 0; ; runs++) {
    const ms = await sample(batch);
    spent += ms;
    if (ms < SHORTEST_SAMPLE_MS && batch < LARGEST_BATCH) batch *= 2;
    // The first run compiles, so it says nothing of the batch size, unless it is long enough to warm everything.
    else if (spent >= (runs > 0 ? WARM_UP_MS : 10 * WARM_UP_MS) || runs > 2 * MOST_SAMPLES) break;
  }

  const samples: number[] = [];
  for (
    let spent = 0;
    samples.length < FEWEST_SAMPLES || (spent < BUDGET_MS && samples.length < MOST_SAMPLES);
  ) {
    const ms = await sample(batch);
    spent += ms;
    samples.push(ms / batch);
  }
  return summarise(samples, batch);
}

/** For work that can only be timed one run at a time. Runs that are short for the clock are averaged in batches. */
export function summariseRuns(times: readonly number[]): Timing {
  const meanOf = (some: readonly number[]) => some.reduce((sum, ms) => sum + ms, 0) / some.length;
  const batch = Math.max(Math.floor(Math.min(SHORTEST_SAMPLE_MS / meanOf(times), times.length / 3)), 1);
  const samples = Array.from({ length: Math.floor(times.length / batch) }, (_, index) =>
    meanOf(times.slice(index * batch, (index + 1) * batch)),
  );
  return summarise(samples, batch);
}

export function summarise(samples: readonly number[], batch = 1): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const quantile = (share: number) => {
    const at = share * (sorted.length - 1);
    return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
  };
  return {
    medianMs: quantile(0.5),
    spreadMs: quantile(0.75) - quantile(0.25),
    samples: samples.length,
    batch,
  };
}
