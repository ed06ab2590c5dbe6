import type { Browser } from 'playwright-core';
import { onTestFinished, vi } from 'vitest';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices, type Choices } from '../../src/core/state/choices.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { Session } from '../../src/hosts/node/session.ts';

const driver = process.env.DIPTYCH_TEST_DRIVER ?? 'auto';
let browser: Browser;

/** Bundles each of the package's own sketches once, where many tests ask for it. */
class TestSession extends Session {
  readonly #catalogue = new Map();

  override load(target: string, options?: object) {
    const isOwn = /^[\w-]+$/.test(target) || target.startsWith(ownPath('gallery'));
    if (options || !isOwn) return super.load(target, options);
    if (!this.#catalogue.has(target)) this.#catalogue.set(target, super.load(target));
    return this.#catalogue.get(target);
  }
}

const session = new TestSession({
  device: new RemoteDevice(driver, async (page) => {
    browser = page.context().browser();
  }),
});

/** One pool and one real browser for all the files that a worker runs. DIPTYCH_TEST_DRIVER picks the driver. */
export const useSession = () => session;

const endpoints = new WeakMap<Browser, Promise<{ endpoint: string }>>();

/** The variable with which a command or another device opens its page in the session's browser, and starts none. */
export async function sharedBrowserEnv() {
  await session.device.info();
  if (!endpoints.has(browser)) endpoints.set(browser, browser.bind('diptych'));
  return { [`DIPTYCH_SHARED_${driver.toUpperCase()}`]: (await endpoints.get(browser)).endpoint };
}

/** For the rest of this test, a new device opens its page in the session's browser. */
export async function shareBrowser() {
  for (const [name, value] of Object.entries(await sharedBrowserEnv())) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export async function sceneOf(session: Session, target: string, choices: Choices = {}) {
  const twins = await session.load(target);
  return prepareScene(twins, applyChoices(twins.info, choices));
}
