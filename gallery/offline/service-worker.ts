// Keeps the whole site on the device. A new version takes over as soon as all of it has arrived,
// and the files of older ones stay for as long as a tab may still ask for them.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { FETCH_MISSING, type OfflineAnswer } from '../../src/tools/catalogue/catalogue.ts';
import { isPage } from './is-page.ts';

/** The build puts the list here. */
declare const SITE_FILES: PrecacheEntry[];

// TypeScript's types for workers cannot be loaded beside those for pages.
interface WorkerEvent extends Event {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
interface Client {
  url: string;
  postMessage(answer: OfflineAnswer): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { registration, clients } = self;
const { scope } = registration;
// One host may hold several sites.
const cacheName = `diptych ${scope}`;
const files = new PrecacheController({ cacheName });
files.addToCacheList(SITE_FILES);

const openPages = async (): Promise<Client[]> =>
  (await clients.matchAll({ type: 'window', includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(scope),
  );

/** A browser, or a person, may empty the cache at any time, so only a look into it tells. */
async function missingFiles(): Promise<PrecacheEntry[]> {
  const kept = new Set<string | undefined>(
    (await (await caches.open(cacheName)).keys()).map(({ url }) => url),
  );
  return SITE_FILES.filter(({ url }) => !kept.has(files.getCacheKeyForURL(url)));
}

async function tellPages(hasTried: boolean): Promise<void> {
  const missing = (await missingFiles()).map(({ url }) => url);
  for (const page of await openPages()) page.postMessage({ missing, hasTried });
}

const cacheWillUpdate = async ({ request, response }: { request: Request; response: Response }) =>
  response.ok && isPage(response) === new URL(request.url).pathname.endsWith('.html') ? response : null;

const AS_INSTALL = { type: 'install', waitUntil: (work: Promise<unknown>) => work.catch(() => {}) };

/** Workbox fetches only for an install, and gives up at the first failure. So each file is an install of its own. */
async function fetchMissing(): Promise<void> {
  for (const file of await missingFiles()) {
    const one = new PrecacheController({ cacheName, plugins: [{ cacheWillUpdate }] });
    one.addToCacheList([file]);
    await one.install(AS_INSTALL).catch(() => {});
  }
}

self.addEventListener('install', (event) => {
  const install = async () => {
    await fetchMissing();
    if ((await missingFiles()).length === 0) return self.skipWaiting();
    // An earlier version speaks for itself.
    if (!registration.active) await tellPages(true);
    throw new Error('Some files could not be fetched.');
  };
  event.waitUntil(install());
});

self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/s, '') || 'index.html';
  // A file of an older version has its content's hash in its name, so it is kept under its plain address.
  const key = files.getCacheKeyForURL(name) ?? scope + name;
  event.respondWith(
    caches.match(key, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)),
  );
});

/** If the page that has opened is this version's, and no other is open, older files can go. */
async function tidy(event: WorkerEvent): Promise<void> {
  const isAlone = (await openPages()).length === 1;
  const isNewest = !registration.installing && !registration.waiting;
  if (isAlone && isNewest && files.getCacheKeyForURL(String(event.data))) await files.activate(event);
}

let isRepairing = false;

async function repair(): Promise<void> {
  if (isRepairing) return;
  isRepairing = true;
  await fetchMissing().finally(() => {
    isRepairing = false;
  });
  await tellPages(true);
}

self.addEventListener('message', (event) => {
  const answer = async () => {
    // A forced reload leaves a page outside the worker's care, until it asks.
    await clients.claim();
    await tellPages(false);
    await (event.data === FETCH_MISSING ? repair() : tidy(event));
  };
  event.waitUntil(answer());
});
