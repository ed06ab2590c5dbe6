import { extname } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { findingOf, messageOf } from '../../common/problem.ts';
import { serial } from '../../common/serial.ts';
import { CATALOGUE_EVENT, type Entry } from '../../tools/catalogue/catalogue.ts';
import { plainIdOf } from '../../tools/catalogue/plain.ts';
import type { Published, SketchCache } from './sketch-cache.ts';

const CATALOGUE = 'virtual:catalogue';
const RESOLVED = `\0${CATALOGUE}`;

const TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.js': 'text/javascript; charset=utf-8',
  '.webp': 'image/webp',
};

/** Editors save in several steps, and a formatter may follow. */
const SETTLE_MS = 40;

export interface BuildListener {
  onProgress?(id: string, share: number): void;
  onBroken?(entry: Pick<Entry, 'id' | 'problem'>): void;
}

const entriesOf = (all: Published[]): Entry[] => all.map(({ entry }) => entry);

/** Gives the gallery its list of sketches, and serves or emits their files. */
export function sketchbookPlugin(cache: SketchCache, folders: string[], listener: BuildListener): Plugin {
  let isBuild = false;
  return {
    name: 'diptych:sketchbook',
    configResolved(config) {
      isBuild = config.command === 'build';
    },
    resolveId: (id) => (id === CATALOGUE ? RESOLVED : undefined),

    async load(id) {
      if (id !== RESOLVED) return;
      const all = await cache.all();
      for (const [index, { entry, files }] of isBuild ? all.entries() : []) {
        listener.onProgress?.(entry.id, index / all.length);
        try {
          const made = await Promise.all(
            Object.entries(files).map(async ([fileName, make]) => ({ fileName, source: await make() })),
          );
          for (const file of made) this.emitFile({ type: 'asset', ...file });
        } catch (error) {
          Object.assign(entry, { path: undefined, plain: undefined, problem: findingOf(error) });
        }
        if (entry.problem) listener.onBroken?.(entry);
        if (entry.plain?.problem) listener.onBroken?.({ id: plainIdOf(entry.id), ...entry.plain });
      }
      return `export default ${JSON.stringify(entriesOf(all))};`;
    },

    configureServer(server) {
      serveFiles(server, cache);
      announceSaves(server, cache, folders);
    },

    closeBundle: () => cache.close(),
  };
}

function serveFiles(server: ViteDevServer, cache: SketchCache): void {
  let watched: Published[] | undefined;
  server.middlewares.use(async (request, response, next) => {
    const [path] = (request.url ?? '').slice(1).split('?');
    if (!path.startsWith('sketches/')) return next();
    try {
      const all = await cache.latest();
      // A sketch may import from anywhere, and only loading it tells.
      if (all !== watched)
        server.watcher.add([...new Set(all.flatMap(({ dependencies }) => dependencies ?? []))]);
      watched = all;
      const body = await all.find(({ files }) => path in files)?.files[path]();
      if (body === undefined) response.writeHead(404).end();
      else response.setHeader('content-type', TYPES[extname(path)]).end(body);
    } catch (error) {
      response.writeHead(500, { 'content-type': 'text/plain' }).end(messageOf(error));
    }
  });
}

function announceSaves(server: ViteDevServer, cache: SketchCache, folders: string[]): void {
  const { moduleGraph, hot } = server.environments.client;
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const inTurn = serial();

  const announce = async () => {
    const files = [...changed];
    changed.clear();
    for (const file of files) await cache.forget(file);
    const module = moduleGraph.getModuleById(RESOLVED);
    if (module) moduleGraph.invalidateModule(module);
    hot.send(CATALOGUE_EVENT, entriesOf(await cache.all()));
  };

  server.watcher.add(folders).on('all', (_, file) => {
    changed.add(file);
    clearTimeout(timer);
    timer = setTimeout(() => {
      inTurn(announce).catch((error) => server.config.logger.error(messageOf(error)));
    }, SETTLE_MS);
  });
}
