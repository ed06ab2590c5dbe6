import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { eventually, hiddenOnceTimed, press, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery();

async function scriptsOf(page) {
  const urls = [...new Set(page.requested.filter((url) => url.endsWith('.js')))];
  const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
  return { text: texts.join(), kB: texts.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000 };
}

it('shows thumbnails without p5 or a worker, and both pages keep to their budgets', async () => {
  const page = await visit('');
  const widths = () =>
    page.locator('.thumbnail img').evaluateAll((all) => all.map((image) => image.naturalWidth));
  await eventually(widths).toEqual([512, 512, 512, 512, 512]);
  expect(page.workers()).toEqual([]);
  const alone = await scriptsOf(page);
  expect(alone.text).not.toContain('createFramebuffer');
  expect(alone.kB).toBeLessThan(100);

  await page.goto(`${page.url()}#/sketch/ramp?size=32`);
  await verdictOf(page);
  const withSketch = await scriptsOf(page);
  expect(withSketch.text).toContain('createFramebuffer');
  expect(withSketch.kB).toBeLessThan(350);
});

it('searches, filters by tag, and lists the course in order', async () => {
  const page = await visit('');
  const titles = () => page.locator('.card h2').allInnerTexts();
  await page.getByRole('searchbox').fill(' GREEN red ');
  await eventually(titles).toEqual(['Ramp']);
  await page.getByRole('searchbox').fill('');
  await press(page, 'plain');
  await eventually(titles).toEqual(['Ramp', 'Counter']);

  await page.getByRole('link', { name: 'Course' }).click();
  await eventually(titles).toEqual(['01 Ramp', '03 Counter']);
  expect(await page.locator('.card').first().innerText()).toContain('Raise the <b>gain</b>.');
});

it('plays a card under the pointer, unless motion is unwanted', async () => {
  const calm = await visit('', { reducedMotion: 'reduce' });
  await calm.locator('.card').first().hover();

  const page = await visit('');
  await page.locator('.card').first().hover();
  const picture = () => page.locator('.live canvas').evaluate((canvas) => canvas.toDataURL());
  await eventually(picture).not.toBe(await picture());
  await page.locator('h1').hover();
  await eventually(() => page.locator('canvas').count()).toBe(0);
  expect(calm.requested.join()).not.toContain('/live-');
  expect(page.requested.join()).toContain('/live-');
});

it('checks every sketch, and a bad one stops no other', async () => {
  const page = await visit('', { before: hiddenOnceTimed('.times') });
  await press(page, 'Check every sketch');
  await eventually(() => page.locator('.card .badge').allInnerTexts()).toEqual([
    expect.stringMatching(/^(exact|match)$/),
    'mismatch',
    expect.stringMatching(/^(exact|match)$/),
    'exact',
    'error',
    'error',
  ]);
  expect(await page.locator('.check-bar p').innerText()).toMatch(/^3 of 6 agree.*software renderer/s);
  expect(await page.locator('.times').first().innerText()).toMatch(/CPU [\d.]+ ms GPU [\d.]+ ms/);
  await press(page, 'Stop checking');
  await page.evaluate(() => setHidden(false));
  await page.getByRole('button', { name: 'Check every sketch' }).waitFor();
});

it('links to a larger size on a wide, dense screen', async () => {
  const href = async (options) => (await visit('', options)).locator('.card').first().getAttribute('href');
  expect(await href({})).toBe('#/sketch/ramp');
  expect(await href({ deviceScaleFactor: 2 })).toBe('#/sketch/ramp?v=1&size=1024x1024');
});

it('keeps one context, its workers and its memory over many visits', async () => {
  const page = await visit('', {
    // The counts are those of the tab's whole process.
    isThrowaway: true,
    before: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      window.contexts = new Set();
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        if (kind.startsWith('webgl')) contexts.add(this);
        return getContext.call(this, kind, ...rest);
      };
    },
  });
  const protocol = await page.context().newCDPSession(page);
  const tour = async (rounds: number) => {
    for (let i = 0; i < rounds * 2; i++) {
      await page.evaluate((id) => location.assign(`#/sketch/${id}?size=32`), i % 2 ? 'ramp' : 'counter');
      await page.waitForFunction(
        (title) =>
          document.title.startsWith(title) &&
          document.querySelector('[data-status=match], [data-status=exact]') !== null,
        i % 2 ? 'Ramp' : 'Counter',
      );
    }
    await protocol.send('HeapProfiler.collectGarbage');
    return protocol.send('Memory.getDOMCounters');
  };
  const [early, late] = [await tour(1), await tour(4)];
  expect(late.nodes).toBeLessThan(early.nodes * 1.5);
  expect(late.jsEventListeners).toBeLessThan(early.jsEventListeners * 1.5);
  expect(await page.evaluate(() => contexts.size)).toBe(1);
  expect(page.workers().length).toBeLessThanOrEqual(await page.evaluate(() => navigator.hardwareConcurrency));
});
