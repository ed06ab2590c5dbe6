// The main thread's longest task while a slider is dragged, from a trace of the built site. The aim is under 50 ms.

import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { buildSite } from '../../src/hosts/site/build.ts';
import { serveFolder } from '../support/serve-folder.ts';

const CASES = [
  ['fbm?size=512', 'scale'],
  ['fbm?size=2048', 'scale'],
  ['wood?size=1024', 'warp'],
  ['wood?size=1024&u.hash=sine', 'warp'],
];
const MOVES = 40;
/** The hand rests now and then, which lets a check begin in the middle of the drag. */
const REST_EVERY = 10;

await buildSite(ownPath(), ownPath('dist/site'));
const server = await serveFolder(ownPath('dist/site'));
const browser = await launchBrowser(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto')[0]);

const rows = [];
for (const [link, name] of CASES) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(180_000);
  await page.goto(`${server.url}#/sketch/${link}`);
  await page.locator('[data-status=match], [data-status=mismatch]').waitFor();
  const row = page.locator('.tp-lblv', { has: page.getByLabel(name, { exact: true }) });
  const { x, y, width, height } = await row.locator('.tp-sldv_t').boundingBox();

  await page.mouse.move(x + width * 0.1, y + height / 2);
  await page.mouse.down();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  for (let move = 1; move <= MOVES; move++) {
    await page.mouse.move(x + width * (0.1 + (0.8 * move) / MOVES), y + height / 2);
    if (move % REST_EVERY === 0) await page.waitForTimeout(600);
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.close();

  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    (event) =>
      event.name === 'RunTask' && mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  const longest = (clock: string) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000);
  rows.push({
    link,
    tasks: tasks.length,
    'longest, ms': longest('dur'),
    "longest by the thread's own clock": longest('tdur'),
  });
}
console.table(rows);
await browser.close();
server.close();
