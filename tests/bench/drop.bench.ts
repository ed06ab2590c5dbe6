// From dropping a p5 sketch on the built site's index to its first picture. The aim is a second.
// A real drag is over the page for a while before the drop, and the Open button gives no such warning.

import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { buildSite } from '../../src/hosts/site/build.ts';
import { STARTERS } from '../../src/tools/drafts/starters.ts';
import { serveFolder } from '../support/serve-folder.ts';

const RUNS = 5;
const DRAGS_MS = [1000, 0];

/** In the page. The sketch's blue is full in every pixel. */
async function timeDrop([text, dragMs]: [string, number]): Promise<number> {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'clouds.js', { type: 'text/javascript' }));
  const send = (type: string) =>
    document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  if (dragMs > 0) send('dragenter');
  await new Promise((resolve) => setTimeout(resolve, dragMs));
  const start = performance.now();
  send('drop');
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  while (probe.getImageData(0, 0, 1, 1).data[2] !== 255) {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('[data-side=cpu] canvas');
    if (canvas) probe.drawImage(canvas, 0, 0);
  }
  return performance.now() - start;
}

await buildSite(ownPath(), ownPath('dist/site'));
const server = await serveFolder(ownPath('dist/site'));
const browser = await launchBrowser(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto')[0]);

const rows = [];
for (const dragMs of DRAGS_MS) {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    // Each page has an empty cache and an empty store.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.goto(server.url, { waitUntil: 'networkidle' });
    times.push(Math.round(await page.evaluate(timeDrop, [STARTERS.p5, dragMs])));
    await page.close();
  }
  times.sort((a, b) => a - b);
  rows.push({
    'dragged for, ms': dragMs,
    'drop to picture, ms': times[RUNS >> 1],
    least: times[0],
    most: times.at(-1),
  });
}
console.table(rows);
await browser.close();
server.close();
