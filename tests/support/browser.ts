import type { Browser } from 'playwright-core';
import { attemptsFor, launchBrowser, unseen } from '../../src/hosts/node/remote/browser.ts';

/** A browser for a test that would spoil it for others. DIPTYCH_TEST_DRIVER picks the driver, or else `usual` does. */
export const ownBrowser = (usual = 'auto') => launchBrowser(attemptFor(usual));

const attemptFor = (usual: string) => unseen(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? usual)[0]);

const browsers = new Map<string, Promise<Browser>>();

/** The browser in which this worker's tests open their pages. It ends with the worker. */
export function sharedBrowser(usual = 'auto') {
  const key = String(attemptFor(usual).flags);
  if (!browsers.has(key)) browsers.set(key, ownBrowser(usual));
  return browsers.get(key);
}
