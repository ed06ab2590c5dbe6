// What a visitor waits for on the built site, from the click to the answer, small to large.

import { clocked } from '../../src/core/timing/measure.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { buildSite } from '../../src/hosts/site/build.ts';
import { serveFolder } from '../support/serve-folder.ts';

const SIZES = [64, 512, 4096];

await buildSite(ownPath(), ownPath('dist/site'));
const server = await serveFolder(ownPath('dist/site'));
const browser = await launchBrowser(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto')[0]);

const rows = {};
for (const size of SIZES) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  const press = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  // Checked at every frame, which Playwright's own waiting is too slow for.
  const until = (selector) =>
    page.waitForFunction((it) => document.querySelector(it), selector, { timeout: 300_000 });
  const time = async (name, work) => {
    rows[name] = { ...rows[name], [`${size}², ms`]: Math.round(await clocked(work)) };
  };

  await time('first load, to the first thumbnail', async () => {
    await page.goto(server.url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('.thumbnail img')?.naturalWidth);
  });
  await time('opening a sketch, to its GPU picture', async () => {
    await page.evaluate((size) => location.assign(`#/sketch/voronoi?size=${size}&seed=31`), size);
    await until('[data-side=gpu] canvas');
  });
  await time('from there to the verdict', () => until('[data-status=match]'));
  await time('a change of parameters, to the verdict', async () => {
    await press('Randomise');
    await until('[data-status=match]');
  });
  await time('the inspector', async () => {
    await press('Worst pixel');
    await until('.inspector tbody tr');
  });
  await time('line by line', async () => {
    await press('Every variable, line by line');
    await until('[aria-busy=false] .notes > *');
  });
  await time('lint', async () => {
    await press('Other GPUs');
    await page.waitForFunction(
      () => /It should/.test(document.querySelector('.lint .answer')?.textContent),
      null,
      { timeout: 300_000 },
    );
  });
  await time('saving a PNG', async () => {
    await press('Save');
    await Promise.all([page.waitForEvent('download', { timeout: 300_000 }), press('PNG from the CPU')]);
  });
  await page.close();
}
console.table(rows);
await browser.close();
server.close();
