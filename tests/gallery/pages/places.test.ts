// Browsers and pages that allow less than the usual.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ownPath } from '../../../src/hosts/node/files/paths.ts';
import { BROWSERS } from '../../../src/hosts/site/config.ts';
import { becomes, write } from '../../support/editor.ts';
import { lackedBy } from '../../support/old-browser.ts';
import { downloadBy, eventually, press, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery();

const exportBy = async (page) => {
  await press(page, 'Save');
  await page.getByRole('button', { name: /^Export/ }).click();
};

it('paints, checks, debugs, exports and edits without what the oldest browsers lack', async () => {
  const { ios, ...others } = BROWSERS;
  const { script, attributes } = lackedBy({ safari_ios: ios, ...others });
  const page = await visit('#/sketch/ramp?size=32&u.slip=true&pixel=20,10', { before: script });
  expect(await verdictOf(page)).toBe('mismatch');
  for (const scope of [page, page.workers()[0]])
    expect(await scope.evaluate(() => [typeof Object.groupBy, typeof [].keys().map])).toEqual([
      'undefined',
      'undefined',
    ]);
  expect(await page.locator(attributes).count()).toBe(0);

  for (const [panel, sign] of [
    ['The two twins', '.code'],
    ['Line by line', '.listing .notes'],
    ['Other GPUs', '.lint[aria-busy=false]'],
    ['As plain p5.js', '.code'],
    ['Timing', '.chart canvas'],
  ]) {
    await press(page.locator('.panels'), panel);
    await page.locator(sign).first().waitFor();
  }
  await exportBy(page);
  for (const format of ['Picture', 'p5.js project']) {
    await page.getByLabel(format, { exact: true }).check();
    expect((await downloadBy(page, 'Export')).bytes.length).toBeGreaterThan(100);
  }
  await press(page, 'Close');

  await page.getByRole('link', { name: 'Edit' }).click();
  await write(page, 'sketch.ts', 'const pixel = () => ("groupBy" in Object ? 0 : 1);');
  await write(page, 'shader.frag', 'void main() { gl_FragColor = vec4(1.0); }');
  await becomes(page, 'exact');
  for (const [hash, sign] of [
    ['#/exercise/gradient', '.outcome'],
    ['#/why?size=96&u.sineHash=true', '.snippet'],
    ['#/device', '.device-functions'],
  ]) {
    await page.evaluate((to) => location.assign(to), hash);
    await page.locator(sign).first().waitFor();
  }
});

it('copies over plain HTTP, and says why it makes no video', async () => {
  const secure = await visit('', { permissions: ['clipboard-read'] });
  const copied = async () => {
    await secure.bringToFront();
    return secure.evaluate(() => navigator.clipboard.readText()).finally(() => page.bringToFront());
  };
  // The same files under a name that is not localhost's. No request leaves the browser for it.
  const origin = 'http://classroom.test/';
  await secure.context().route(`${origin}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(origin, secure.url()) }),
    }),
  );
  const page = await secure.context().newPage();
  await page.goto(`${origin}#/sketch/ramp?size=8&seed=5`);
  expect(await verdictOf(page)).toMatch(/^(exact|match)$/);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await press(page, 'Copy link');
  await eventually(copied).toBe(`${origin}#/sketch/ramp?v=1&size=8x8&seed=5`);
  await press(page, 'Save');
  await press(page, 'Embed in a page…');
  await page.getByRole('button', { name: /^Copy the code/ }).click();
  await eventually(copied).toMatch(/^<iframe /);
  await press(page, 'Close');

  await exportBy(page);
  await page.getByLabel('Video').check();
  await press(page, 'Export');
  await eventually(() => page.locator('.export-outcome').innerText()).toContain('HTTPS');
  await press(page, 'Close');

  await page.getByRole('link', { name: 'Edit' }).click();
  await press(page, 'Share');
  await eventually(copied).toContain(`${origin}#/link/`);
});

it("saves in a tab that the manual's sandboxed embed opens, and says so where it cannot", async () => {
  const host = await visit('notices.txt');
  const tabFrom = async (sandbox: string) => {
    await host.evaluate((html) => {
      document.body.innerHTML = html;
    }, `<iframe src="./#/embed/ramp?size=8" width="800" height="500" sandbox="${sandbox}"></iframe>`);
    const [tab] = await Promise.all([
      host.context().waitForEvent('page'),
      host.frameLocator('iframe').getByRole('link').click(),
    ]);
    await verdictOf(tab);
    return tab;
  };

  const [, advised] = /`(allow-scripts [^`]+)`/.exec(readFileSync(ownPath('docs/guides/publish.md'), 'utf8'));
  const free = await tabFrom(advised);
  expect(await free.getByRole('note').count()).toBe(0);
  await exportBy(free);
  expect((await downloadBy(free, 'Export')).name).toBe('ramp.png');

  const bound = await tabFrom('allow-scripts allow-same-origin allow-popups');
  expect(await bound.getByRole('note').innerText()).toMatch(/^Files cannot be saved here.*new tab/);
});
