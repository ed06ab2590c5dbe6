import type { Browser } from 'playwright-core';
import { vi } from 'vitest';
import { attemptsFor, launchBrowser, unseen } from '../../src/hosts/node/remote/browser.ts';
import { wholeBrowserEnv } from './shell.ts';

/** A browser for a test that would spoil it for others. DIPTYCH_TEST_DRIVER picks the driver, or else `usual` does. */
export const ownBrowser = (usual = 'auto') => launchBrowser(attemptFor(usual));

/** One with a process for each site, and all else that a user's has. */
export async function wholeBrowser() {
  for (const [name, value] of Object.entries(wholeBrowserEnv())) vi.stubEnv(name, value);
  return ownBrowser('swiftshader').finally(vi.unstubAllEnvs);
}

const attemptFor = (usual: string) => unseen(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? usual)[0]);

/** Most pages are gone before optimising their code could pay, and no core is free to do it on the side. */
const SHORT_LIVED =
  '--js-flags=--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=30000 --single-threaded-gc';

const browsers = new Map<string, Promise<Browser>>();

/** The browser in which this worker's tests open their pages. It ends with the worker. */
export function sharedBrowser(usual = 'auto') {
  const { flags, env } = attemptFor(usual);
  const key = String(flags);
  if (!browsers.has(key)) browsers.set(key, launchBrowser({ flags: [...flags, SHORT_LIVED], env }));
  return browsers.get(key);
}
