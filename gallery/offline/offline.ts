// The page's side of working offline.
import { signal } from '@preact/signals';
import { SERVICE_WORKER } from '../../src/site/catalogue.ts';
import { isLoading } from '../parts/use-loaded.ts';
import { delay } from '../runtime/pacing.ts';

const CALM_MS = 1000;
/** After a download that broke off. What had arrived is kept. */
const RETRY_MS = 10_000;

export const offline = signal<'saving' | 'ready' | 'unavailable' | undefined>(undefined);
/** A newer version of the site is on the device. This tab goes on with its own until it is reloaded. */
export const hasUpdate = signal(false);

/** Has the whole site downloaded, once the page has all that it needs itself. `script` tells its version. */
export async function keepOffline(script: string): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    let wasKept = workers.controller !== null;
    offline.value = wasKept ? 'ready' : 'saving';
    workers.controller?.postMessage(script);
    workers.addEventListener('controllerchange', () => {
      hasUpdate.value = wasKept;
      wasKept = true;
    });

    await networkCalm();
    if (wasKept && (await isTakenDown())) {
      await (await workers.getRegistration())?.unregister();
      offline.value = 'unavailable';
      return;
    }
    while (!(await install(workers))) await delay(RETRY_MS);
    // A forced reload leaves a page outside the worker's care, until it asks.
    if (!workers.controller) (await workers.ready).active?.postMessage(script);
    offline.value = 'ready';
  } catch {
    // Plain HTTP, a private window or a blocked store. The site works as any other does.
    offline.value = 'unavailable';
  }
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
    // Some servers answer every address with a page.
    ({ status, ok, headers }) => status === 404 || (ok && /html/.test(headers.get('content-type') ?? '')),
    () => false,
  );

/** Whether the site is on the device, with no download left half done. */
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
