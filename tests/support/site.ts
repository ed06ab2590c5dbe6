import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { wholeBrowser } from './browser.ts';
import { HIDING, openTab, type Tab, type TabOptions } from './tabs.ts';

const PATIENCE_MS = 90_000;

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** For `before`. */
export const withoutWebGl = () => {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
};

export interface VisitOptions extends TabOptions {
  /** Never the headless shell: for what a user's own browser must be seen to do. */
  isWholeBrowser?: boolean;
}

/** Visits in a real browser, each with an empty store. A test fails if a page throws, or asks for anything outside the site. */
export function useVisits(siteUrl: () => string, { isWholeBrowser, ...usual }: VisitOptions = {}) {
  let browser: Browser;
  afterAll(() => browser?.close());
  const tabs: Tab[] = [];
  const faults: string[] = [];
  afterEach(async ({ task }) => {
    for (const tab of tabs.splice(0)) await tab.leave(siteUrl(), task.result.state !== 'fail');
    expect(faults.splice(0)).toEqual([]);
  });

  /** `page.requested` lists what it has fetched. The site is kept for use offline only with `serviceWorkers: 'allow'`. */
  return async (hash: string, options: TabOptions = {}) => {
    if (isWholeBrowser) browser ??= await wholeBrowser();
    const tab = await openTab({ ...DESKTOP, serviceWorkers: 'block', browser, ...usual, ...options });
    tabs.push(tab);
    const page = Object.assign(tab.page, { requested: [] });
    page.context().setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(error.stack || error.message));
    page.on('request', (request) => {
      const url = request.url();
      page.requested.push(url);
      if (/^http/.test(url) && !url.startsWith(siteUrl())) faults.push(`An outside request: ${url}`);
    });
    await page.goto(siteUrl() + hash);
    return page;
  };
}

/** Retries an assertion on a value that the page is still working towards. */
export const eventually = (read: () => unknown) => expect.poll(read, { timeout: PATIENCE_MS, interval: 50 });

/** Waits until the whole site is on the device, and takes the network away. */
export async function goOffline(page: Page) {
  await page.getByText('Ready to work offline.').waitFor();
  await page.context().setOffline(true);
}

/** Real touches, which the browser may take for a scroll. Each finger goes from its first x, y to its second. */
export async function swipe(page: Page, ...fingers: number[][]) {
  const protocol = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type: string, share: number, seconds: number) =>
    protocol.send('Input.dispatchTouchEvent', {
      type,
      timestamp: start + seconds,
      touchPoints: (type === 'touchEnd' ? [] : fingers).map(([x, y, toX, toY], id) => ({
        id,
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      })),
    });
  await touch('touchStart', 0, 0);
  for (let i = 1; i <= 5; i++) await touch('touchMove', i / 5, i / 60);
  // It rests first, since a finger that is lifted as it moves would leave the page gliding.
  await touch('touchEnd', 1, 0.25);
  await protocol.detach();
}

/** For `before`: hides the page as soon as this shows a time, so that a run of timings waits there to be stopped. */
export const hiddenOnceTimed = (selector: string) => `${HIDING}
  new MutationObserver((_, observer) => {
    if (!/\\d ms/.test(document.querySelector('${selector}')?.textContent)) return;
    observer.disconnect();
    setHidden(true);
  }).observe(document, { subtree: true, childList: true, characterData: true });`;

export const statusOf = (page: Page) => page.locator('.verdict .badge').textContent();

/** Waits for the verdict of the state that the page is in. */
export async function verdictOf(page: Page) {
  await eventually(() => statusOf(page)).not.toMatch(/checking|preparing|stepping/);
  return statusOf(page);
}

/** The bytes of a pane, top row first: all of them, or those of a square at its top left. */
export async function pixelsOf(page: Page, side: 'cpu' | 'gpu' | 'difference', length?: number) {
  // As text, since Playwright takes seconds over a long array.
  const text = await page
    .locator(`[data-side=${side}] canvas`)
    .evaluate((canvas: HTMLCanvasElement, length) => {
      const [width, height] = [length ?? canvas.width, length ?? canvas.height];
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      return context.getImageData(0, 0, width, height).data.join();
    }, length);
  return text.split(',').map(Number);
}

export const control = (page: Page, name: string) =>
  page.locator('.tweakpane').getByLabel(name, { exact: true });

export async function type(page: Page, name: string, text: string) {
  await control(page, name).fill(text);
  await control(page, name).press('Enter');
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Presses a button, and gives the file that it saves. */
export async function downloadBy(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
