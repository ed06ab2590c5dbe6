// Threads and browsers that die, or are held up, in the middle of their work.

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterAll, expect, test, vi } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { createPool } from '../../src/hosts/node/threads/pool.ts';
import { Engine } from '../../src/sides/engine.ts';
import { stopClock } from '../support/clock.ts';
import { writeSketch } from '../support/files.ts';
import { painterOf, runBy } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();
const PIXEL = { x: 0, y: 0, width: 1, height: 1 };
const GREY = 'void main() { fragColor = vec4(vec3(0.5), 1.0); }';

const pools = [];
afterAll(() => {
  for (const pool of pools) pool.close();
});

function engineWith(threads: number, limitMs?: number) {
  pools.push(createPool(threads, limitMs));
  return new Engine(pools.at(-1), session.device);
}

/** A sketch's module that is nothing but the host's calls. */
const moduleOf = (describe: string) => `data:text/javascript,export default { describe() { ${describe} } }`;

test('even one pixel from the GPU has memory of its own, which a check can recycle', async () => {
  const scene = await sceneOf(session, writeSketch('pixel: () => 0.5', GREY));
  expect((await painterOf(session, 'gpu', scene).paint(PIXEL)).buffer.byteLength).toBe(16);
});

test('a thread that dies in the middle of a check gives no verdict, and the next check has a new one', async () => {
  const sketch = writeSketch('pixel: (x, y, u) => (u.seed === 2 && x > 600 ? process.exit(9) : 0.5)', GREY);
  const checked = async (seed) => check(await sceneOf(session, sketch, { size: '1100x64', seed }));
  await expect(checked('2')).rejects.toThrow(/thread ended, with status 9/);
  expect(await checked('3')).toMatchObject({ verdict: 'exact', pixels: 1100 * 64 });
});

test('the task behind one that kills its thread is run on another, unless the pool is closed first', async () => {
  const { pool } = engineWith(1);
  const run = (body: string) => pool.run(({ api }) => api.describe(moduleOf(body)));
  // The second never answers on the thread that is doomed, whichever of the two loads first.
  const THREAD = "process.getBuiltinModule('node:worker_threads').threadId";
  const pair = (doomed: number) => [
    run('process.exit()'),
    run(`if (${THREAD} === ${doomed}) return new Promise(() => {}); return 7`),
  ];

  const [guilty, innocent] = pair(await run(`return ${THREAD}`));
  await expect(guilty).rejects.toThrow('thread ended');
  expect(await innocent).toBe(7);

  // A thread that started after the close would keep a command from ever ending.
  const [last, behind] = pair(await run(`return ${THREAD}`));
  last.catch(() => pool.close());
  await expect(behind).rejects.toThrow('closed');
});

test('a task that has handed its data to a thread that dies fails too, and is not run again without it', async () => {
  const { pool } = engineWith(1);
  const guilty = pool.run(({ api }) => api.describe(moduleOf('process.exit()')));
  const work = vi.fn(() => new Promise(() => {}));
  const behind = pool.run(work, { transfers: true });
  await Promise.all([guilty, behind].map((task) => expect(task).rejects.toThrow('thread ended')));
  expect(work).toHaveBeenCalledOnce();
});

test('no task waits behind a long one', async () => {
  const { pool } = engineWith(2);
  const held = (options) => pool.run(() => new Promise(() => {}), options).catch(() => {});
  const threads = [];
  held({ isLong: true });
  held();
  await Promise.all([1, 2].map(() => pool.run(async (thread) => threads.push(thread))));
  expect(threads.map(({ running }) => running[0].isLong)).toEqual([undefined, undefined]);
});

test('a call that a closed thread never answered keeps nothing alive', async () => {
  setFlagsFromString('--expose-gc');
  const { pool } = engineWith(1);
  const held = (() => {
    const page = {};
    const endless = moduleOf('return new Promise(() => {})');
    pool.run(({ api }) => api.describe(endless).then(() => [api, page])).catch(() => {});
    return new WeakRef(page);
  })();
  pool.close();
  const isHeld = () => {
    runInNewContext('gc()');
    return held.deref() !== undefined;
  };
  await expect.poll(isHeld, { timeout: 10_000 }).toBe(false);
});

test('time in which nothing ran, as in a frozen tab or after Ctrl-Z, is not taken for an endless loop', async () => {
  stopClock();
  const { pool } = engineWith(1, 2500);
  const answer = pool.run(({ api }) => api.describe(moduleOf('return 7')));
  // On waking, each timer that was set is overdue, and goes off once.
  vi.runOnlyPendingTimers();
  expect(await answer).toBe(7);
});

test('a thread that has imported many versions of a sketch makes way for a new one', async () => {
  const engine = engineWith(1);
  const counter = 'pixel: () => (globalThis.painted = (globalThis.painted ?? 0) + 1)';
  const scene = await sceneOf(session, writeSketch(counter, GREY));
  const counts = [];
  for (let save = 0; save < 150; save++) {
    const pair = engine.pair({ ...scene.pair, module: `${scene.pair.module}#${save}` });
    counts.push((await painterOf(engine, 'cpu', { ...scene, pair }).paint(PIXEL))[0]);
  }
  expect(Math.max(...counts)).toBe(64);
});

test('a browser that dies is started again, and the check goes on', async () => {
  let page: import('playwright-core').Page;
  const device = new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, async (opened) => {
    page = opened;
  });
  const engine = new Engine(session.pool, device);
  const sketch = writeSketch(
    'prepare: (u) => ({ grey: { width: 1, height: 1, data: Float32Array.of(u.seed) } }), pixel: (x, y, u) => u.grey.data[0]',
    'uniform sampler2D u_grey; void main() { fragColor = vec4(texelFetch(u_grey, ivec2(0), 0).rrr, 1.0); }',
  );
  const checked = async (seed) => check(runBy(engine, await sceneOf(session, sketch, { size: '8', seed })));
  try {
    expect((await checked('1')).verdict).toBe('exact');
    await page.close();
    // Its table is new, so the first thing to fail is sending that.
    expect((await checked('2')).verdict).toBe('exact');
  } finally {
    await device.close();
  }
});
