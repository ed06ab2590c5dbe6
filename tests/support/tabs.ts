// A new profile costs twice as much as loading the site again in a tab that has had it, so tabs are emptied and used again.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { sharedBrowser } from './browser.ts';

export interface TabOptions extends BrowserContextOptions {
  /** An arrow function or a script, to run in the page ahead of the site's own code. */
  before?: string | (() => void);
  /** For a test that changes the tab itself, as through the debugging protocol. */
  isThrowaway?: boolean;
  /** As in a background tab, which spares the page timing each picture, where a test looks at no time. */
  isHidden?: boolean;
  /** Time runs as usual, and `page.clock` can put it forward. */
  hasClock?: boolean;
  /** In place of the shared one. */
  browser?: Browser;
}

export interface Tab {
  page: Page;
  leave(siteUrl: string, isSound: boolean): Promise<void>;
}

/** A browser under test never hides a tab, so the page is only told. A hidden page times nothing. */
export const HIDING = `window.setHidden = (value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};`;

/** By the settings that cannot be changed once a profile is made. */
const idle = new Map<string, Page[]>();

export async function openTab(options: TabOptions): Promise<Tab> {
  const { before, isThrowaway, isHidden, hasClock, browser, ...settings } = options;
  const { viewport, colorScheme = 'light', reducedMotion = 'no-preference', ...fixed } = settings;
  const kind = JSON.stringify(fixed);
  const isSingleUse = isThrowaway || hasClock || browser || fixed.serviceWorkers === 'allow';
  if (!idle.has(kind)) idle.set(kind, []);

  const newProfile = async () => (browser ?? (await sharedBrowser('swiftshader'))).newContext(settings);
  const page = (!isSingleUse && idle.get(kind).pop()) || (await (await newProfile()).newPage());
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, reducedMotion });
  if (hasClock) await page.clock.install();
  const scripts = [
    isHidden && (await page.context().addInitScript(`${HIDING} setHidden(true);`)),
    before && (await page.addInitScript(before)),
  ];

  return {
    page,
    async leave(siteUrl, isSound) {
      if (isSingleUse || !isSound || page.isClosed()) return page.context().close();
      for (const script of scripts) if (script) await script.dispose();
      await empty(page, siteUrl);
      idle.get(kind).push(page);
    },
  };
}

async function empty(page: Page, siteUrl: string) {
  const context = page.context();
  for (const other of context.pages()) if (other !== page) await other.close();
  page.removeAllListeners();
  await Promise.all([page.unrouteAll(), context.unrouteAll()]);
  await page.mouse.move(0, 0);
  await page.goto('about:blank');

  const protocol = await context.newCDPSession(page);
  await protocol.send('Storage.clearDataForOrigin', {
    origin: new URL(siteUrl).origin,
    storageTypes: 'local_storage',
  });
  await protocol.send('Page.resetNavigationHistory');
  await protocol.detach();
}
