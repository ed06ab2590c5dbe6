import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SUB_PATH = '/some/sub-path/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};

/** Serves a built site as a plain static host would: from a sub-path, with no special header. A browser may keep its files for `maxAge` seconds. */
export async function serveFolder(folder: string, port = 0, maxAge = 0) {
  const server = createServer(async ({ url }, response) => {
    const name = url.startsWith(SUB_PATH) && (url.slice(SUB_PATH.length) || 'index.html');
    const body = name && (await readFile(join(folder, name)).catch(() => {}));
    if (body && maxAge) response.setHeader('cache-control', `max-age=${maxAge}`);
    if (body) response.setHeader('content-type', TYPES[extname(name)] ?? 'text/plain').end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}
