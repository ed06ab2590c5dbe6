import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ownPath, p5Path } from '../files/paths.ts';
import { readText } from '../files/read.ts';

const PAGE = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="page.js"></script>';

/** Serves a page of dist/browser on the loopback address, under a secret path, and carries bytes to it and from it. */
export class PageServer {
  readonly #server: Server;
  readonly #base = `/${randomUUID()}/`;
  readonly #expected = new Map<string, Uint8Array>();
  readonly #offered = new Map<string, Uint8Array>();

  static async start(script = 'gpu-page.js'): Promise<PageServer> {
    const started = new PageServer(script);
    await once(started.#server.listen(0, '127.0.0.1'), 'listening');
    return started;
  }

  private constructor(script: string) {
    this.#server = createServer((request, response) => {
      const target = this.#expected.get(request.url ?? '');
      const offered = this.#offered.get(request.url ?? '');
      if (target) fill(target, request, () => response.writeHead(204).end());
      else if (offered) response.setHeader('cache-control', 'no-store').end(offered);
      else if (request.url === this.#base) response.setHeader('content-type', 'text/html').end(PAGE);
      else if (request.url === `${this.#base}page.js`) {
        createReadStream(ownPath('dist/browser', script)).pipe(
          response.setHeader('content-type', 'text/javascript; charset=utf-8'),
        );
      } else if (request.url === `${this.#base}p5-worker.js`)
        response.end(
          `${readText(ownPath('dist/browser/p5-worker.js'))};\n${readText(p5Path('lib/p5.min.js'))}`,
        );
      else response.writeHead(404).end();
    });
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.#base}`;
  }

  /** Fills `values` with what the page posts to the path that `ask` gives it. */
  async receive(values: ArrayBufferView, ask: (path: string) => Promise<unknown>): Promise<void> {
    await this.#whileAt(this.#expected, values, ask);
  }

  /** Lets the page fetch `values` from the path that `ask` gives it. */
  offer<T>(values: ArrayBufferView, ask: (path: string) => Promise<T>): Promise<T> {
    return this.#whileAt(this.#offered, values, ask);
  }

  async #whileAt<T>(
    paths: Map<string, Uint8Array>,
    values: ArrayBufferView,
    ask: (path: string) => Promise<T>,
  ): Promise<T> {
    const path = this.#base + randomUUID();
    paths.set(path, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    try {
      return await ask(path);
    } finally {
      paths.delete(path);
    }
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

function fill(target: Uint8Array, request: IncomingMessage, done: () => void): void {
  let filled = 0;
  request.on('end', done).on('data', (chunk: Buffer) => {
    target.set(chunk, filled);
    filled += chunk.length;
  });
}
