import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { diptych } from '../support/cli.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { downloadBy, eventually, goOffline, pixelsOf, press, useVisits, verdictOf } from '../support/site.ts';

const grey = (id: string, level: number) =>
  sketchFiles(id, `pixel: () => ${level}`, `void main() { fragColor = vec4(vec3(${level}), 1.0); }`);

const cwd = folderWith({ ...grey('flat', 0.25), ...grey('other', 0.5) });
const site = (name = '') => join(cwd, 'site', name);
const siteFiles = (): string[] => JSON.parse(readFileSync(site('diptych-site.json'), 'utf8')).files;
const build = async () => expect(await diptych(['build'], { cwd })).toMatchObject({ status: 0 });

let server: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(build);
beforeEach(async () => {
  server = await serveFolder(site());
});
afterEach(() => server.close());
const visits = useVisits(() => server.url);
const visit = (hash: string, options = {}) => visits(hash, { serviceWorkers: 'allow', ...options });

const open = (page, hash: string) => page.evaluate((to) => location.assign(to), hash);
const registrations = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const keptUrls = (page): Promise<string[]> =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
  });

const notingRegistration = () => {
  const { register } = ServiceWorkerContainer.prototype;
  window.hasRegistered = false;
  ServiceWorkerContainer.prototype.register = function (...args) {
    window.hasRegistered = true;
    return register.apply(this, args);
  };
};

async function greyOf(page) {
  await open(page, '#/sketch/flat?size=1');
  expect(await verdictOf(page)).toBe('exact');
  return (await pixelsOf(page, 'cpu'))[0];
}

it('works with no server after one visit, in the same tab and after a reload', async () => {
  const page = await visit('#/sketch/flat?size=1');
  await verdictOf(page);
  await goOffline(page);
  server.close();

  // Its workers were started before the site was kept.
  await open(page, '#/sketch/other?size=1');
  await eventually(async () => (await pixelsOf(page, 'cpu'))[0]).toBeGreaterThan(120);
  await press(page, 'Save');
  expect((await downloadBy(page, 'p5.js project, as a zip')).name).toBe('other-p5.zip');
  await press(page, 'Debug');
  await page.getByRole('button', { name: 'fragColor (0.5, 0.5, 0.5, 1)' }).waitFor();

  await page.getByRole('link', { name: 'Edit' }).click();
  await page.locator('.cm-content').first().waitFor();
  expect(await verdictOf(page)).toBe('exact');

  await page.goto(`${server.url}?from=a-chat#/why?size=32`);
  expect(await verdictOf(page)).toBe('match');
  await page.goto(server.url);
  const widths = () => page.locator('.card img').evaluateAll((all) => all.map((image) => image.naturalWidth));
  await eventually(widths).toEqual([512, 512]);

  const names = siteFiles().filter((name) => name !== 'service-worker.js');
  const sizes = await page.evaluate(
    (all) => Promise.all(all.map(async (name) => (await (await fetch(name)).blob()).size)),
    names,
  );
  expect(sizes).toEqual(names.map((name) => readFileSync(site(name)).length));
});

it('waits for what the page needs itself, takes up a download that broke off, and outlasts a forced reload', async () => {
  const page = await visit('notices.txt', { hasClock: true, before: notingRegistration });
  let release: () => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/sketches/flat-*.json', (route) => held.then(() => route.continue()));
  const asked = page.waitForRequest('**/sketches/flat-*.json');
  renameSync(site('notices.txt'), site('missing'));
  try {
    await page.goto(`${server.url}#/sketch/flat?size=1`);
    await asked;
    // Ten times the calm that the download waits for.
    await page.clock.runFor(10_000);
    expect([await page.evaluate(() => window.hasRegistered), await registrations(page)]).toEqual([false, 0]);
    release();

    await eventually(async () => (await keptUrls(page)).length).toBeGreaterThan(0);
    await eventually(() => registrations(page)).toBe(0);
    expect(await page.locator('.offline').innerText()).toBe(
      'Cannot work offline yet: notices.txt is missing.',
    );
    expect(await keptUrls(page)).toHaveLength(siteFiles().length - 2);
  } finally {
    renameSync(site('missing'), site('notices.txt'));
  }
  // It looks again every ten seconds.
  const later = () => page.clock.runFor(10_000).then(() => page.locator('.offline').innerText());
  await eventually(later).toBe('Ready to work offline.');

  const protocol = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('load'), protocol.send('Page.reload', { ignoreCache: true })]);
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
});

it('says that it is ready only of files that are there, names one that is missing, and fetches the rest', async () => {
  const page = await visit('');
  const words = page.getByText('Ready to work offline.');
  expect((await words.boundingBox()).y).toBeLessThan(100);

  // The host has lost a file too, and answers for it with a page.
  const lost = siteFiles().find((name) => /other-.*\.webp$/.test(name));
  await page
    .context()
    .route(`**/${lost}`, (route) => route.fulfill({ contentType: 'text/html', body: 'Hello' }));
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.getByText(`Cannot work offline yet: ${lost} is missing.`).waitFor();
  expect(await keptUrls(page)).toHaveLength(siteFiles().length - 2);

  await page.context().unrouteAll();
  await page.reload();
  await goOffline(page);
  expect(await keptUrls(page)).toHaveLength(siteFiles().length - 1);
  server.close();
  await page.reload();
  expect(await greyOf(page)).toBe(64);
});

it('updates without disturbing an open tab, drops the old files after it, and goes when it is taken down', async () => {
  const old = await visit('');
  await old.getByText('Ready to work offline.').waitFor();
  await old.evaluate(() => localStorage.setItem('work', 'kept'));
  const oldFile = server.url + siteFiles().find((name) => /flat-.*\.js$/.test(name));

  for (const [name, text] of Object.entries(grey('flat', 0.75))) writeFileSync(join(cwd, name), text);
  await build();
  const page = await old.context().newPage();
  await page.goto(server.url);
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  expect(await greyOf(page)).toBe(191);

  expect((await fetch(oldFile)).status).toBe(404);
  expect(await greyOf(old)).toBe(64);
  await old.getByText('A newer version is ready.').waitFor();

  await old.close();
  await page.reload();
  await eventually(() => keptUrls(page)).not.toContain(oldFile);
  expect(await keptUrls(page)).toHaveLength(siteFiles().length - 1);
  expect(await page.evaluate(() => localStorage.getItem('work'))).toBe('kept');

  rmSync(site('service-worker.js'));
  await page.reload();
  await eventually(() => registrations(page)).toBe(0);
});
