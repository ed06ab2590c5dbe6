import type { Browser } from 'playwright-core';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices, type Choices } from '../../src/core/state/choices.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { Session } from '../../src/hosts/node/session.ts';

const driver = process.env.DIPTYCH_TEST_DRIVER ?? 'auto';
let browser: Browser;
const session = new Session({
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

export async function sceneOf(session: Session, target: string, choices: Choices = {}) {
  const twins = await session.load(target);
  return prepareScene(twins, applyChoices(twins.info, choices));
}
