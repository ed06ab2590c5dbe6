// A stranger's loop never runs in Node. Its pool's workers are in the headless browser's sandbox, and Node passes their calls on.
import { MessageChannel } from 'node:worker_threads';
import { expose, transfer } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Page } from 'playwright-core';
import { messageOf, Problem } from '../../../common/problem.ts';
import { serial } from '../../../common/serial.ts';
import type { Pair } from '../../../core/pair.ts';
import type { Region } from '../../../core/region.ts';
import type { Side } from '../../../core/side.ts';
import type { CpuBench } from '../../../core/timing/bench.ts';
import { Engine, type SketchCode } from '../../../sides/engine.ts';
import { type LoopApi, loopApi } from '../../../sides/loop/worker-api.ts';
import type { SimdApi } from '../../../sides/simd/worker-api.ts';
import { packingErrors } from '../../../sides/workers/errors.ts';
import type { Pool, Spawn } from '../../../sides/workers/pool.ts';
import type { Timed } from '../../../sides/workers/pooled-painter.ts';
import type { LibraryBundle } from '../../../tools/drafts/library-bundle.ts';
import { SandboxPool } from '../../../tools/drafts/sandbox-pool.ts';
import { withBulk, withoutBulk } from './bulk.ts';
import { callerOf } from './call-page.ts';
import type { RemoteDevice } from './device.ts';
import { PageServer } from './page-server.ts';
import type { SandboxCalls } from './sandbox-page.ts';

interface Connection {
  page: Page;
  server: PageServer;
  call: ReturnType<typeof callerOf<SandboxCalls>>;
}

let nextId = 0;

/** An engine for one stranger's sketch. It shares the GPU, p5 and the threads for compiled shaders, which can reach nothing. */
export class SandboxEngine extends Engine {
  readonly #page: SandboxPage;

  constructor(host: Engine & { device: RemoteDevice }, bundle: LibraryBundle) {
    const page = new SandboxPage(host.device, bundle.worker);
    const pool = new SandboxPool(bundle, page.spawn, host.pool.size);
    super(pool, host.device, host.p5, host.pictureFiles, host.pool as Pool<LoopApi & SimdApi>);
    this.#page = page;
    this.onProgress = (progress) => host.onProgress?.(progress);
  }

  override pair(code: SketchCode): Pair {
    const [pair, { id, info, module }] = [super.pair(code), code];
    if (module === undefined || code.p5) return pair;
    const bench: Side['bench'] = async (scene, threads) => {
      const [connection, turn] = [await this.#page.open(), nextId++];
      const args = [module, { ...scene, pair: { id, info } }, this.pool.threads(threads)];
      return (await connection.call('bench', turn, await sendAhead(connection, turn, args))) as CpuBench;
    };
    return { ...pair, reference: { ...(pair.reference as Side), bench } };
  }

  override async close(): Promise<void> {
    await super.close();
    await this.#page.close();
  }
}

/** It opens when it is first needed, and again after it or its browser was closed. */
class SandboxPage {
  readonly #device: RemoteDevice;
  readonly #script: string;
  #opening?: Promise<Connection>;
  /** One for each worker that is running. */
  readonly #onClose = new Set<(error: Error) => void>();

  constructor(device: RemoteDevice, script: string) {
    this.#device = device;
    this.#script = script;
  }

  open(): Promise<Connection> {
    this.#opening ??= this.#open();
    return this.#opening;
  }

  async close(): Promise<void> {
    await (await this.#opening?.catch(() => undefined))?.page.close();
  }

  readonly spawn: Spawn = (onCrash) => {
    const id = nextId++;
    const ready = this.open().then((connection) => connection.call('start', id).then(() => connection));
    const { port1, port2 } = new MessageChannel();
    expose(relay(id, ready), nodeEndpoint(port2));
    this.#onClose.add(onCrash);
    const stop = () => {
      this.#onClose.delete(onCrash);
      port1.close();
      ready.then(({ call }) => call('stop', id)).catch(() => {});
    };
    return { endpoint: nodeEndpoint(port1), stop, started: ready.then(() => {}, onCrash) };
  };

  async #open(): Promise<Connection> {
    const page = await (await this.#device.browser()).newPage();
    const server = await PageServer.start('sandbox-page.js');
    page.on('close', () => {
      server.close();
      this.#opening = undefined;
      for (const onCrash of this.#onClose) onCrash(lost('It was closed.'));
    });
    await page.goto(server.url);
    const call = callerOf<SandboxCalls>(page, (error) => {
      throw lost(messageOf(error).split('\n')[0]);
    });
    await call('open', this.#script);
    return { page, server, call };
  }
}

const lost = (why: string) => new Problem('browser', `The browser's sandbox stopped answering. ${why}`);

/** Sends the long arrays among a call's arguments ahead, and gives the rest. */
async function sendAhead({ call, server }: Connection, id: number, args: unknown[]): Promise<unknown> {
  const [rest, bulk] = withoutBulk(args);
  for (const [index, array] of bulk.entries())
    await server.offer(array, (url) => call('take', id, index, url));
  return rest;
}

/** A worker's calls, one after another. Of a buffer that is lent for pixels, only the part in use makes the journey. */
function relay(id: number, ready: Promise<Connection>) {
  const inTurn = serial();
  const ask = (name: keyof LoopApi, ...args: unknown[]) =>
    inTurn(async () => {
      const connection = await ready;
      const { call, server } = connection;
      const { rest, lengths } = await call('ask', id, name, await sendAhead(connection, id, args));
      const bulk = lengths.map((length) => new Float32Array(length));
      for (const [index, array] of bulk.entries())
        await server.receive(array, (url) => call('post', id, index, url));
      return withBulk(rest, bulk);
    });
  const fill = async (out: Float32Array, answer: Promise<unknown>) => {
    const { result, ms } = (await answer) as Timed<Float32Array>;
    out.set(result);
    return transfer({ result: out, ms }, [out.buffer]);
  };
  const names = Object.keys(loopApi) as (keyof LoopApi)[];
  return packingErrors({
    ...Object.fromEntries(names.map((name) => [name, ask.bind(null, name)])),
    paint: (task: unknown, region: Region, out: Float32Array) => fill(out, ask('paint', task, region)),
    sample: (task: unknown, points: Float64Array) =>
      fill(new Float32Array(points.buffer), ask('sample', task, points.slice())),
  });
}
