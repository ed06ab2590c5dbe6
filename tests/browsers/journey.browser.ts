// A learner's whole journey, in Firefox. Each step goes on from the last.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { journeyIn, SKETCHBOOK } from '../journey/steps.ts';
import { diptych } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { launchFirefox } from './firefox.ts';
import { SCREENSHOTS } from './places.ts';

const cwd = folderWith(SKETCHBOOK);
const downloads = folderWith();
const SAVE_UNASKED = {
  'browser.download.folderList': 2,
  'browser.download.dir': downloads,
  'browser.download.alwaysOpenPanel': false,
};

const [browsers, pages, faults] = [[], [], []];
let server: Awaited<ReturnType<typeof serveFolder>>;

beforeAll(async () => {
  expect(await diptych(['build'], { cwd })).toMatchObject({ status: 0 });
  server = await serveFolder(join(cwd, 'site'));
});
afterAll(async () => {
  for (const browser of browsers) await browser.close();
  server?.close();
});

const steps = journeyIn({
  async freshProfile(url = server.url) {
    browsers.push(await launchFirefox(server.url, SAVE_UNASKED));
    const page = await browsers.at(-1).newPage();
    pages.push(page);
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(url);
    return page;
  },
  async setOnline(isOnline) {
    if (isOnline) server = await serveFolder(join(cwd, 'site'), Number(new URL(server.url).port));
    else server.close();
  },
  async download(_, action) {
    await action();
    // An empty file holds the name until the download is whole.
    const isWhole = (file: string) => !file.endsWith('.part') && statSync(file).size > 0;
    const arrived = () =>
      readdirSync(downloads)
        .map((name) => join(downloads, name))
        .find(isWhole);
    return readFileSync(await vi.waitUntil(arrived, 90_000));
  },
});

let isLost = false;
it.for(Object.entries(steps))('Firefox: %s', async ([name, step], { skip }) => {
  skip(isLost, 'An earlier step failed.');
  isLost = true;
  await step().finally(() =>
    pages[0]?.screenshot({ path: join(SCREENSHOTS, `Firefox-journey-${name}.png`) }),
  );
  isLost = false;
  // Firefox also reports the request by which a step makes sure that it is offline.
  expect(faults.splice(0).filter((fault) => !fault.includes('/not-kept'))).toEqual([]);
});
