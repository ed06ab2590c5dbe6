import type { Browser, JSHandle, Page } from 'playwright-core';
import { messageOf, Problem, Untrusted } from '../../../common/problem.ts';
import { watchdog } from '../../../common/watchdog.ts';
import { type Region, valuesFor } from '../../../core/region.ts';
import type { Table } from '../../../core/sketch/define.ts';
import { isTable } from '../../../core/state/inputs.ts';
import type { Size } from '../../../core/state/state.ts';
import type { Timing } from '../../../core/timing/measure.ts';
import type { Drawn, Project, Setting } from '../../../sides/p5/project/code.ts';
import type { P5Runner } from '../../../sides/p5/runner.ts';
import {
  type Device,
  type DeviceInfo,
  GpuLost,
  type GpuTiming,
  NoGpu,
  type Pass,
  type Run,
} from '../../../sides/shader/device.ts';
import { attemptsFor, type Driver, launchBrowser, unseen } from './browser.ts';
import { callerOf } from './call-page.ts';
import type { GpuCalls } from './page.ts';
import { PageServer } from './page-server.ts';
import { loadChromium } from './playwright.js';

interface Connection {
  browser: Browser;
  page: Page;
  call: ReturnType<typeof callerOf<GpuCalls>>;
  server: PageServer;
  info: DeviceInfo;
  /** Tables and projects that the page already has. */
  copies: WeakMap<object, Promise<JSHandle>>;
}

/** Up to this many come back in the call's own answer, since a request costs more than their text does. */
const FEW_PIXELS = 64 * 64;

/** For one tile, and the few that it waits behind. A heavy shader on a software driver can take most of this. */
const DRAW_LIMIT_MS = 120_000;

class Stalled extends Problem {}

/** Windows resets a GPU after a draw of 2 s, and crashes after five resets in a minute. */
const MOST_LOSSES = 2;
const GIVEN_UP =
  'The GPU was lost twice, so it is not used again. A system resets a GPU that takes too long over one draw: try a smaller --size, or --driver swiftshader, which paints on the CPU.';

/** The variable that says where another process's browser listens. */
const sharedAt = (driver: Driver): string => `DIPTYCH_SHARED_${driver.toUpperCase()}`;

/** A GPU, and p5, reached through a headless browser, which starts at the first call and serves all later ones. */
export class RemoteDevice implements Device, P5Runner {
  readonly endlessDraw = 'is ended';
  readonly #driver: Driver;
  readonly #preparePage?: (page: Page) => Promise<unknown>;
  readonly #limitMs: number;
  #connection?: Promise<Connection>;
  #info?: DeviceInfo;
  #losses = 0;
  #isClosed = false;

  /** `preparePage` runs before the page loads. */
  constructor(
    driver: Driver = 'auto',
    preparePage?: (page: Page) => Promise<unknown>,
    limitMs = DRAW_LIMIT_MS,
  ) {
    this.#driver = driver;
    this.#limitMs = limitMs;
    this.#preparePage = preparePage;
  }

  async info(): Promise<DeviceInfo> {
    return this.#info ?? this.#use(async ({ info }) => info);
  }

  paint(pass: Pass, region: Region, signal?: AbortSignal): Promise<Float32Array> {
    return this.#use(async (connection) => {
      const sent = await sendable(connection, pass);
      // A copy, since a short answer lies in memory that Node shares out, and could not be handed to a thread.
      if (region.width * region.height <= FEW_PIXELS)
        return (await inTime(this.#limitMs, connection.call('paint', sent, region))).slice();
      const values = valuesFor(region);
      await inTime(
        this.#limitMs,
        connection.server.receive(values, (path) => connection.call('post', sent, region, path)),
      );
      return values;
    }, signal);
  }

  time(pass: Pass, size: Size): Promise<GpuTiming> {
    return this.#use(async (connection) => connection.call('time', await sendable(connection, pass), size));
  }

  timeDraw(pass: Pass, { width, height }: Size): Promise<Pick<GpuTiming, 'draw'>> {
    return this.#use(async (connection) =>
      connection.call('timeDraw', await sendable(connection, pass), { width, height }),
    );
  }

  run(run: Run, signal?: AbortSignal): Promise<number> {
    return this.#use(async (connection) => {
      const passes = await mapValues(run.passes, (pass) => sendable(connection, pass));
      const from = await mapValues(run.from, (buffer) => handleOf(connection, buffer));
      // A thousand small objects cross many times faster as one text.
      const draws = JSON.stringify(run.draws);
      return inTime(this.#limitMs, connection.call('run', { ...run, passes, from, draws }));
    }, signal);
  }

  draw(project: Project, setting: Setting, frame: number): Promise<Drawn | number> {
    return this.#use(async (connection) =>
      connection.call('draw', await projectIn(connection, project), setting, frame).catch(asStalled),
    );
  }

  timeSketch(project: Project, setting: Setting, frame: number): Promise<Timing> {
    return this.#use(async (connection) =>
      connection.call('timeSketch', await projectIn(connection, project), setting, frame).catch(asStalled),
    );
  }

  /** For a page of the caller's own, which ends when the browser does. */
  async browser(): Promise<Browser> {
    return (await this.#connect()).browser;
  }

  /** Starts the browser, and has processes that are started from now on use it too. */
  async share(): Promise<void> {
    const { browser } = await this.#connect();
    process.env[sharedAt(this.#driver)] = (await browser.bind('diptych')).endpoint;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#disconnect();
  }

  async #disconnect(): Promise<void> {
    const opening = this.#connection;
    this.#connection = undefined;
    const connection = await opening?.catch(() => undefined);
    connection?.server.close();
    await connection?.browser.close();
  }

  /** Nothing but ending the browser stops a draw, so that starts another. So does a lost GPU, and the work is done again. */
  async #use<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    while (this.#losses < MOST_LOSSES) {
      signal?.throwIfAborted();
      const opening = this.#connect();
      try {
        const connection = await opening;
        signal?.throwIfAborted();
        return await work(connection);
      } catch (error) {
        // The page had a GPU when it opened.
        const isLoss = error instanceof GpuLost || error instanceof NoGpu;
        // Another call to the same browser may have failed first, and its successor be running.
        if ((isLoss || error instanceof Stalled) && opening === this.#connection) {
          this.#losses += Number(isLoss);
          await this.#disconnect();
        }
        if (!isLoss || this.#isClosed) throw error;
      }
    }
    throw new Untrusted(GIVEN_UP);
  }

  #connect(): Promise<Connection> {
    this.#connection ??= this.#launch();
    return this.#connection;
  }

  async #launch(): Promise<Connection> {
    let found = 'no WebGL2';
    for (const attempt of attemptsFor(this.#driver)) {
      const shared = process.env[sharedAt(this.#driver)];
      const browser = await (shared ? loadChromium().connect(shared) : launchBrowser(unseen(attempt)));
      const server = await PageServer.start();
      let isKept = false;
      try {
        const page = await browser.newPage({ viewport: { width: 64, height: 64 } });
        await this.#preparePage?.(page);
        await page.goto(server.url).catch(throwCrashed);
        const call = callerOf<GpuCalls>(page, throwCrashed);
        const info = await call('info');
        found = info.renderer;
        isKept = attempt.accepts(info);
        if (!isKept) continue;
        this.#info = info;
        return { browser, page, call, server, info, copies: new WeakMap() };
      } catch (error) {
        if (!(error instanceof NoGpu)) throw error;
      } finally {
        if (!isKept) {
          server.close();
          await browser.close();
        }
      }
    }
    throw new Problem(
      'driver',
      `The driver "${this.#driver}" is not available here: the browser gives ${found}.`,
    );
  }
}

function inTime<T>(limitMs: number, drawing: Promise<T>): Promise<T> {
  const message = `The shader did not finish a draw within ${limitMs / 1000} s, and was stopped. Try a smaller --size.`;
  return new Promise((resolve, reject) => {
    const stopWatching = watchdog(limitMs, () => reject(new Stalled('timeout', message)));
    drawing.then(resolve, reject).finally(stopWatching);
  });
}

/** A sketch's endless loop may be in a shader, which goes on after its worker has been ended. */
function asStalled(error: unknown): never {
  const isTimeout = error instanceof Problem && error.finding.kind === 'timeout';
  throw isTimeout ? new Stalled('timeout', error.reason, { file: error.finding.file }) : error;
}

function throwCrashed(error: unknown): never {
  throw new GpuLost(`The browser stopped answering. ${messageOf(error).split('\n')[0]}`);
}

const pageCopies = new FinalizationRegistry((handle: Promise<JSHandle>) => {
  handle.then((copy) => copy.dispose()).catch(() => {});
});

/** Swaps a value for a handle to the page's copy, so that it travels once. The copy lasts as long as the value. */
async function copyOf<T extends object>(
  { copies }: Connection,
  value: T,
  send: () => Promise<JSHandle>,
): Promise<T> {
  if (!copies.has(value)) {
    const handle = send();
    copies.set(value, handle);
    pageCopies.register(value, handle);
  }
  return (await copies.get(value)?.catch(throwCrashed)) as T;
}

const projectIn = (connection: Connection, project: Project): Promise<Project> =>
  copyOf(connection, project, () => connection.page.evaluateHandle((copy) => copy, project));

async function handleOf<T>(connection: Connection, value: T): Promise<T> {
  if (!isTable(value)) return value;
  // The floats go by HTTP, many times faster than through the browser's debugging protocol.
  const { data, ...shape } = value as Table;
  return copyOf(connection, value, () =>
    connection.server.offer(data, (path) =>
      connection.page.evaluateHandle(
        async ({ shape, path }) => ({
          ...shape,
          data: new Float32Array(await (await fetch(path)).arrayBuffer()),
        }),
        { shape, path },
      ),
    ),
  );
}

async function sendable(connection: Connection, { program, uniforms }: Pass): Promise<Pass> {
  return { program, uniforms: await mapValues(uniforms, (value) => handleOf(connection, value)) };
}

async function mapValues<T>(
  all: Record<string, T>,
  map: (value: T) => Promise<T>,
): Promise<Record<string, T>> {
  const entries = Object.entries(all).map(async ([name, value]) => [name, await map(value)]);
  return Object.fromEntries(await Promise.all(entries));
}
