// Keeps the whole site on the device. A new version takes over as soon as all of it has arrived,
// and the files of older ones stay for as long as a tab may still ask for them.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

/** The build puts the list here. */
declare const SITE_FILES: PrecacheEntry[];

// TypeScript's types for workers cannot be loaded beside those for pages.
interface WorkerEvent extends Event {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { registration, clients } = self;
const { scope } = registration;
// One host may hold several sites.
const cacheName = `diptych ${scope}`;
const files = new PrecacheController({ cacheName });
files.addToCacheList(SITE_FILES);

self.addEventListener('install', (event) => {
  event.waitUntil(files.install(event).then(() => self.skipWaiting()));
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

// A page sends the address of its script, and is taken in. If that is this version's, and no other page is open, older files can go.
self.addEventListener('message', (event) => {
  const tidy = async () => {
    await clients.claim();
    const pages = await clients.matchAll({ type: 'window', includeUncontrolled: true });
    const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length === 1;
    const isNewest = !registration.installing && !registration.waiting;
    if (isAlone && isNewest && files.getCacheKeyForURL(String(event.data))) await files.activate(event);
  };
  event.waitUntil(tidy());
});
