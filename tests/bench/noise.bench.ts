// Each of our noises against the faster of FastNoiseLite and simplex-noise for its kind, on one thread.
import { readScript } from '../../src/javascript/script.ts';
import { bundleForBrowser, inBrowser } from './in-browser.ts';

const tenths = (value: number) => +value.toFixed(1);
const { code, program } = readScript(await bundleForBrowser('src/library/index.ts'), 'library.js');
const withoutExports = code.slice(0, program.body.at(-1).start);
const results = await inBrowser('tests/bench/noise.page.ts', withoutExports);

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
