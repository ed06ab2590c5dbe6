// A GPU that fails without a word must never give a picture or a verdict.

import { afterAll, describe, expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { wholeOf } from '../../src/core/region.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { Engine } from '../../src/sides/engine.ts';
import { verify } from '../../src/tools/verify/verify.ts';
import { painterOf, runBy } from '../support/painter.ts';
import { sceneOf, shareBrowser, useSession } from '../support/session.ts';

const session = useSession();
const devices = [];
afterAll(() => Promise.all(devices.map((device) => device.close())));

/** `spoil` is given each page as it opens, and how many opened before it. */
function engineWith(spoil) {
  const pages = [];
  const device = new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, (page) =>
    spoil(page, pages.push(page) - 1),
  );
  devices.push(device);
  return { engine: new Engine(session.pool, device), pages };
}

/** Does one of these to the second tile of a picture 1100 pixels wide. */
function failIn({ way, isPacked }) {
  const gl = WebGL2RenderingContext.prototype;
  const { readPixels, drawElements, getExtension } = gl;
  gl.getExtension = function (name) {
    return isPacked && /float/i.test(name) ? null : getExtension.call(this, name);
  };
  gl.drawElements = function (...args) {
    const isDue = this.getParameter(this.VIEWPORT)[2] === 76;
    if (isDue && way === 'a draw that is cut short') this.viewport(0, 0, 76, 5);
    if (!isDue || way !== 'a draw that is dropped') drawElements.apply(this, args);
  };
  gl.readPixels = function (...args) {
    if (args[2] === 76 && way === 'a lost context') this.getExtension('WEBGL_lose_context').loseContext();
    if (args[2] !== 76 || way !== 'a read-back that is dropped') readPixels.apply(this, args);
  };
}

const WAYS = [
  'a lost context',
  'a draw that is dropped',
  'a draw that is cut short',
  'a read-back that is dropped',
];

describe.each([false, true])('with floats packed in bytes: %s', (isPacked) => {
  test.each(WAYS)('%s is painted again', async (way) => {
    await shareBrowser();
    const { engine, pages } = engineWith(
      (page, before) => before === 0 && page.addInitScript(failIn, { way, isPacked }),
    );
    const scene = await sceneOf(session, 'wood', { size: '1100x8' });
    const whole = wholeOf(scene.state);
    expect(await painterOf(engine, 'gpu', runBy(engine, scene)).paint(whole)).toEqual(
      await painterOf(session, 'gpu', scene).paint(whole),
    );
    expect(pages.length).toBeGreaterThan(1);
    await engine.device.close();
  });
});

test('after a second loss the GPU is left alone, and there is no verdict', async () => {
  await shareBrowser();
  const { engine, pages } = engineWith((page) =>
    page.addInitScript(failIn, { way: 'a read-back that is dropped' }),
  );
  const { pair, state } = await sceneOf(session, 'wood', { size: '1100x8' });
  expect(await verify(engine, engine.pair(pair), [state, { ...state, width: 8 }])).toMatchObject({
    verdict: 'inconclusive',
    failures: 2,
    findings: [{ kind: 'inconclusive', message: expect.stringContaining('--driver swiftshader') }],
  });
  expect(pages.filter((page) => !page.isClosed())).toEqual([]);
});

test("the GPU's own process may be killed in the middle of a draw", async () => {
  let kills = 0;
  const { engine } = engineWith(async (page, before) => {
    if (before > 0) return;
    const protocol = await page.context().browser().newBrowserCDPSession();
    await page.route('**/kill', async (route) => {
      const { processInfo } = await protocol.send('SystemInfo.getProcessInfo');
      kills += process.kill(processInfo.find(({ type }) => type === 'GPU').id, 'SIGKILL');
      await route.fulfill();
    });
    await page.addInitScript(() => {
      const { readPixels } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.readPixels = function (...args) {
        if (args[2] === 300) {
          // Held by this request, the page hears nothing of the death before it reads.
          const request = new XMLHttpRequest();
          request.open('GET', 'kill', false);
          request.send();
        }
        readPixels.apply(this, args);
      };
    });
  });
  expect(await check(runBy(engine, await sceneOf(session, 'planet', { size: '300' })))).toMatchObject({
    verdict: 'match',
  });
  expect(kills).toBe(1);
});
