// Each of our noises against the faster of FastNoiseLite and simplex-noise for its kind, on one thread.
import { inBrowser } from './in-browser.ts';

const tenths = (value: number) => +value.toFixed(1);
const results = await inBrowser('tests/bench/noise.page.ts');

for (const [points, kinds] of Object.entries(results)) {
  console.log(`\nNanoseconds a sample, ${points}:`);
  const rows = Object.entries(kinds).map(([kind, { ours, ...peers }]) => [
    kind,
    {
      ours: tenths(ours),
      ...Object.fromEntries(Object.entries(peers).map(([peer, time]) => [peer, tenths(time)])),
      speed: +(Math.min(...Object.values(peers)) / ours).toFixed(2),
    },
  ]);
  console.table(Object.fromEntries(rows));
}
console.log('Each speed must be at least 1. The goal is 2.');
