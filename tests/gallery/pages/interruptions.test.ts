// What can happen to a page in the middle of a check.
import { expect, it } from 'vitest';
import { TASK_LIMIT_MS } from '../../../src/sides/workers/pool.ts';
import { downloadBy, eventually, pixelsOf, press, statusOf, type, verdictOf } from '../../support/site.ts';
import { HIDING } from '../../support/tabs.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery();

/** The GPU seems busy with the second tile that it is asked for, for as long as `isHeld` is true. */
const holdSecondTile = () => {
  const { readPixels, clientWaitSync } = WebGL2RenderingContext.prototype;
  let tiles = 0;
  WebGL2RenderingContext.prototype.readPixels = function (...args) {
    if (args[2] === 512 && ++tiles === 2) Object.assign(window, { isHeld: true, gl: this });
    readPixels.apply(this, args);
  };
  WebGL2RenderingContext.prototype.clientWaitSync = function (...args) {
    return window.isHeld ? this.TIMEOUT_EXPIRED : clientWaitSync.apply(this, args);
  };

  // While `isKilling` is true, a worker dies as it is given a task, without a word.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    if (window.isKilling) this.terminate();
    postMessage.apply(this, args);
  };

  window.shown = new Set();
  new MutationObserver(() => shown.add(document.querySelector('.verdict .badge')?.textContent)).observe(
    document,
    { subtree: true, childList: true, characterData: true },
  );
};

const loseContext = (page) => page.evaluate(() => gl.getExtension('WEBGL_lose_context').loseContext());
const verdictsShown = async (page) =>
  (await page.evaluate(() => [...shown])).filter((status) => /^(exact|match|mismatch)$/.test(status));
const timesOf = (page) => page.locator('[data-caption] .time').allInnerTexts();
const TWO_TIMES = [expect.stringContaining('ms'), expect.stringContaining('ms')];

async function midCheck(page, interrupt: () => Promise<unknown>) {
  await page.waitForFunction(() => window.isHeld);
  await interrupt();
  await page.evaluate(() => Object.assign(window, { isHeld: false }).isHeld);
}

/** The sketch "tie" has one true mismatch, and a proven edge in each row. */
async function expectTie(page) {
  await eventually(() => statusOf(page)).toBe('mismatch');
  expect((await page.locator('.figures dd').allInnerTexts()).slice(2)).toEqual(['1', '32']);
  const [cpu, gpu] = [await pixelsOf(page, 'cpu'), await pixelsOf(page, 'gpu')];
  expect([cpu.length, gpu.length]).toEqual([1100 * 32 * 4, 1100 * 32 * 4]);
  expect(cpu.filter((byte, at) => byte !== gpu[at])).toHaveLength(33 * 3);
}

const open = (id: string, options = {}) =>
  visit(`#/sketch/${id}?size=1100x32`, { before: holdSecondTile, ...options });

it('a lost context starts the check again, and no wrong verdict shows meanwhile', async () => {
  const page = await open('ramp');
  await midCheck(page, () => loseContext(page));
  await eventually(() => timesOf(page)).toEqual(TWO_TIMES);
  expect(await verdictsShown(page)).toEqual([expect.stringMatching(/^(exact|match)$/)]);
});

it('a lost context costs "Check every sketch" one verdict', async () => {
  const page = await visit('', { before: holdSecondTile });
  await press(page, 'Check every sketch');
  await midCheck(page, () => loseContext(page));
  await page.locator('.card', { hasText: 'Counter' }).locator('.times').waitFor();
  expect((await page.locator('.card .result').allInnerTexts()).slice(0, 2)).toEqual([
    expect.stringMatching(/^(exact|match)/),
    expect.stringMatching(/^inconclusive/),
  ]);
});

it('a stopped "Check every sketch" counts only those that it has checked', async () => {
  const page = await visit('', { before: holdSecondTile });
  await press(page, 'Check every sketch');
  await midCheck(page, () => press(page, 'Stop checking'));
  await eventually(() => page.locator('.check-bar p').innerText()).toMatch(/^1 of 1 agree, 5 not checked\n/);
});

it('a context that is lost during the timing costs one pair of times and no verdict, and the report is not complete', async () => {
  const page = await visit('#/device');
  await page.evaluate(() => {
    // Timing reads single pixels, once the last verdict is in.
    const { readPixels } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.readPixels = function (...args) {
      if (args[2] === 1 && document.querySelector('.device-summary').textContent.includes('Timing')) {
        WebGL2RenderingContext.prototype.readPixels = readPixels;
        this.getExtension('WEBGL_lose_context').loseContext();
      }
      readPixels.apply(this, args);
    };
  });
  await press(page, 'Check this device');
  await page.getByText(/^3 of 6 agree, 1 not timed\. /).waitFor();
  const report = JSON.parse(String((await downloadBy(page, 'Save the report')).bytes));
  expect(report).toMatchObject({ complete: false, problem: expect.stringContaining('lost') });
  expect(report.results[0]).toEqual({
    name: 'ramp',
    verdict: expect.stringMatching(/^(exact|match)$/),
    maxError: expect.any(Number),
  });
  expect(report.results[2]).toMatchObject({ gpuMs: expect.any(Number), withoutSteps: true });
});

it('a GPU that returns nothing, without a word, is left alone after the second time', async () => {
  const page = await visit('#/sketch/ramp?size=64x32', {
    before: () => {
      window.contexts = new Set();
      WebGL2RenderingContext.prototype.getBufferSubData = function () {
        contexts.add(this);
      };
    },
  });
  await page.getByText('The GPU failed twice in a minute').waitFor();
  expect(await verdictOf(page)).toMatch(/^(exact|match)$/);
  expect(await page.locator('[data-caption]').allInnerTexts()).toContainEqual(
    expect.stringContaining('SIMD'),
  );
  expect(await page.evaluate(() => contexts.size)).toBe(2);
});

it('killed workers give an error and no verdict, and the next change has new ones', async () => {
  const page = await open('tie', { hasClock: true });
  const setKilling = (isKilling: boolean) =>
    page.evaluate((isKilling) => void Object.assign(window, { isKilling }), isKilling);
  await midCheck(page, () => setKilling(true));
  // Only their silence tells.
  const later = () => page.clock.runFor(TASK_LIMIT_MS).then(() => statusOf(page));
  await eventually(later).not.toBe('checking');
  expect(await verdictOf(page)).toBe('error');
  expect(await verdictsShown(page)).toEqual([]);
  await setKilling(false);
  await page.clock.runFor(TASK_LIMIT_MS);
  await type(page, 'seed', '2');
  await expectTie(page);
});

it('a hidden tab gets its verdict, but its times only once it is shown', async () => {
  const page = await open('tie');
  await page.evaluate(HIDING);
  const setHidden = (value: boolean) => page.evaluate((value) => window.setHidden(value), value);
  await midCheck(page, () => setHidden(true));
  await expectTie(page);
  // One in sight starts only now, and has all of that to do before its times.
  const inSight = await visit('#/sketch/tie?size=1100x32');
  await eventually(() => timesOf(inSight)).toEqual(TWO_TIMES);
  expect((await timesOf(page)).join()).not.toContain('ms');
  await setHidden(false);
  await eventually(() => timesOf(page)).toEqual(TWO_TIMES);
});

it('another window size and screen density change no pixel', async () => {
  const page = await open('tie', { isThrowaway: true });
  const protocol = await page.context().newCDPSession(page);
  const screen = { width: 1300, height: 700, deviceScaleFactor: 2.5, mobile: false };
  await midCheck(page, async () => {
    await protocol.send('Emulation.setDeviceMetricsOverride', screen);
    await page.waitForFunction(() => innerWidth === 1300 && devicePixelRatio === 2.5);
  });
  await expectTie(page);
  expect(await page.locator('.viewer').getAttribute('style')).toContain('--native: 440px');

  // The canvases, and a context that is made anew, still have one pixel for each of the picture's.
  await loseContext(page);
  await page.waitForFunction(() => !gl.canvas.isConnected);
  await expectTie(page);
});
