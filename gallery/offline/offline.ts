// The page's side of working offline.
import { signal } from '@preact/signals';
import { FETCH_MISSING, type OfflineAnswer, SERVICE_WORKER } from '../../src/tools/catalogue/catalogue.ts';
import { isLoading } from '../parts/use-loaded.ts';
import { delay } from '../runtime/pacing.ts';
import { isPage } from './is-page.ts';

const CALM_MS = 1000;
/** How often the device's copy is looked at, and what it lacks is fetched. */
const LOOK_MS = 10_000;

/** `missing` holds the files that could not be fetched. */
type Offline = 'saving' | 'ready' | 'unavailable' | { missing: string[] };

export const offline = signal<Offline>();
/** A newer version of the site is on the device. This tab goes on with its own until it is reloaded. */
export const hasUpdate = signal(false);

/** Has the whole site downloaded, once the page has all that it needs itself, and keeps it whole. `script` tells its version. */
export async function keepOffline(script: string): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    let wasKept = workers.controller !== null;
    if (!wasKept) offline.value = 'saving';
    // The worker of a site in a folder above would answer for that one.
    const own = new URL(SERVICE_WORKER, document.baseURI).href;
    workers.onmessage = ({ source, data }) => (source as ServiceWorker).scriptURL === own && hear(data);
    workers.addEventListener('controllerchange', () => {
      hasUpdate.value = wasKept;
      wasKept = true;
    });
    workers.controller?.postMessage(script);

    await networkCalm();
    if (wasKept && (await isTakenDown())) {
      await (await workers.getRegistration())?.unregister();
      offline.value = 'unavailable';
      return;
    }
    const look = async () => (await activeIn(workers))?.postMessage(FETCH_MISSING);
    addEventListener('focus', look);
    for (let isNewest = await install(workers); ; ) {
      await look();
      await delay(LOOK_MS);
      // Clearing a site's data takes its worker away too.
      const isGone = !(await activeIn(workers));
      if (isGone) hearOfSaving();
      if (isGone || !isNewest) isNewest = await install(workers);
    }
  } catch {
    // Plain HTTP, a private window or a blocked store. The site works as any other does.
    offline.value = 'unavailable';
  }
}

const activeIn = async (workers: ServiceWorkerContainer) => (await workers.getRegistration())?.active;

/** Only the worker, which has looked, can say that the site is ready. */
function hear({ missing, hasTried }: OfflineAnswer): void {
  if (missing.length === 0) offline.value = 'ready';
  else if (hasTried) offline.value = { missing };
  else hearOfSaving();
}

/** A file that could not be fetched stays named while it is tried again. */
function hearOfSaving(): void {
  if (typeof offline.value !== 'object') offline.value = 'saving';
}

async function networkCalm(): Promise<void> {
  const arrived = () => performance.getEntriesByType('resource').length;
  const isBusy = () =>
    document.readyState !== 'complete' ||
    isLoading() ||
    [...document.images].some(({ complete, loading }) => !complete && loading !== 'lazy');
  for (let before = -1; before !== arrived() || isBusy(); await delay(CALM_MS)) before = arrived();
}

/** Otherwise the kept site would hide whatever is served at its address next, such as another project on localhost. */
const isTakenDown = (): Promise<boolean> =>
  fetch(SERVICE_WORKER, { method: 'HEAD', cache: 'no-store' }).then(
    (response) => response.status === 404 || (response.ok && isPage(response)),
    () => false,
  );

/** Whether the newest version has taken over, with no download left half done. What had arrived is kept. */
async function install(workers: ServiceWorkerContainer): Promise<boolean> {
  const registration = await workers.register(SERVICE_WORKER).catch((error) => {
    // This is how a failure of the network comes.
    if (error instanceof TypeError) return null;
    throw error;
  });
  if (registration === null) return false;
  // Registering again does not look for a newer version. With no network there is none to be had.
  if (registration.active) await registration.update().catch(() => {});

  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  return worker?.state === 'activated';
}
