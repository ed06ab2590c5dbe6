// The work here reports made-up durations, so nothing depends on this machine's speed.
import { expect, test } from 'vitest';
import { measure, summarise, summariseRuns } from '../../src/core/timing/measure.ts';

test('the median and spread ignore an outlier', () => {
  expect(summarise([4, 900, 2, 3, 1])).toMatchObject({ medianMs: 3, spreadMs: 2, samples: 5 });
});

test('a slow first run is left out', async () => {
  let runs = 0;
  expect(await measure(async (count) => (runs++ === 0 ? 400 : 20 * count))).toMatchObject({
    medianMs: 20,
    spreadMs: 0,
  });
});

test('work shorter than the clock can see is batched', async () => {
  const timing = await measure(async (count) => Math.round(0.05 * count));
  expect(timing.medianMs).toBeCloseTo(0.05, 2);
});

test('measuring can be stopped', async () => {
  await expect(measure(async () => 10, AbortSignal.abort())).rejects.toThrow('abort');
});

test('runs that are mostly too short for the clock are not timed as 0', () => {
  const ticks = Array.from({ length: 30 }, (_, run) => (run % 5 === 0 ? 0.1 : 0));
  expect(summariseRuns(ticks).medianMs).toBeCloseTo(0.02);
  expect(summariseRuns([40, 10, 20, 30])).toMatchObject({ medianMs: 25, batch: 1 });
});
