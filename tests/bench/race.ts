import { clocked, summarise } from '../../src/core/timing/measure.ts';

/** Runs the contenders in turn, round after round, so that a busy moment slows them all. Gives each one's median. */
export async function race(contenders: Record<string, () => unknown>, rounds = 11, warmUps = 3) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const ms = await clocked(run);
      if (round >= 0) samples[name].push(ms);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, each]) => [name, summarise(each).medianMs]));
}
