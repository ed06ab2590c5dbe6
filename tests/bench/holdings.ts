// What a page, its workers and its GPU context hold on to.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

/** Runs in the page ahead of its own code. An object counts until it is deleted or collected. */
export function countGlObjects() {
  const { prototype } = WebGL2RenderingContext;
  const made = { contexts: new Set() };
  const deleted = new WeakSet();
  const note = (kind, object) => {
    if (object) made[kind].add(new WeakRef(object));
    return object;
  };

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    return kind.startsWith('webgl') ? note('contexts', context) : context;
  };
  for (const name of ['Program', 'Shader', 'Texture', 'Framebuffer', 'Buffer']) {
    const [kind, create, remove] = [
      `${name.toLowerCase()}s`,
      prototype[`create${name}`],
      prototype[`delete${name}`],
    ];
    made[kind] = new Set();
    prototype[`create${name}`] = function (...args) {
      return note(kind, create.apply(this, args));
    };
    prototype[`delete${name}`] = function (object) {
      if (object) deleted.add(object);
      remove.call(this, object);
    };
  }

  const alive = (references) => {
    for (const each of references) if (!each.deref() || deleted.has(each.deref())) references.delete(each);
    return new Set([...references].map((each) => each.deref())).size;
  };
  window.glObjects = () => Object.fromEntries(Object.entries(made).map(([kind, all]) => [kind, alive(all)]));
}

/** Needs a browser with `--js-flags=--expose-gc`. The memory of processes, which takes in the workers', is Linux's to tell. */
export async function holdingsOf(page: Page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[data-caption] .time')].every((time) => time.textContent.includes('ms')),
  );
  const [tab, browser] = [
    await page.context().newCDPSession(page),
    await page.context().browser().newBrowserCDPSession(),
  ];
  for (const worker of page.workers()) await worker.evaluate(() => gc());
  // The first frees the page's objects, and the second what those held in the browser.
  for (let i = 0; i < 2; i++) await tab.send('HeapProfiler.collectGarbage');

  const { usedSize } = await tab.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tab.send('Memory.getDOMCounters');
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  await Promise.all([tab.detach(), browser.detach()]);
  const megabytes = (kind: string) =>
    Math.round(
      processInfo.reduce((sum, { type, id }) => sum + (type === kind ? kilobytesOf(id) : 0), 0) / 1024,
    );

  return {
    'heap MB': Number((usedSize / 2 ** 20).toFixed(1)),
    ...(process.platform === 'linux' && { 'tab MB': megabytes('renderer'), 'GPU MB': megabytes('GPU') }),
    workers: page.workers().length,
    ...(await page.evaluate(() => glObjects())),
    nodes,
    listeners: jsEventListeners,
  };
}

const kilobytesOf = (pid: number) =>
  Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
