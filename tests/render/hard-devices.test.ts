// Real browsers, made to behave as phones, privacy browsers and failing drivers do.

import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { wholeOf } from '../../src/core/region.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { Engine } from '../../src/sides/engine.ts';
import { stopClock } from '../support/clock.ts';
import { folderWith, writeSketch } from '../support/files.ts';
import { painterOf, runBy } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();
const engines = [];
afterAll(() => Promise.all(engines.map(({ device }) => device.close())));

function engineWith(initScript) {
  const engine = new Engine(
    session.pool,
    new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, (page) => page.addInitScript(initScript)),
    session.p5,
    session.pictureFiles,
  );
  engines.push(engine);
  return engine;
}

describe('with the float extensions hidden', () => {
  const phone = engineWith(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return /float/i.test(name) ? null : getExtension.call(this, name);
    };
  });

  test('packed bytes give the very floats that a float target does', async () => {
    expect((await phone.device.info()).readBack).toBe('packed');
    expect((await session.device.info()).readBack).toBe('float');
    for (const stage of [undefined, 'first']) {
      const scene = await sceneOf(session, 'fbm', { size: '67x45', stage });
      expect(await painterOf(phone, 'gpu', runBy(phone, scene)).paint(wholeOf(scene.state))).toEqual(
        await painterOf(session, 'gpu', scene).paint(wholeOf(scene.state)),
      );
    }
  });

  test('a picture keeps its values well enough for its edges to match', async () => {
    const scene = await sceneOf(session, 'sobel', { preset: 'blueprint', size: '256' });
    expect(await check(runBy(phone, scene))).toMatchObject({ verdict: 'match', edges: 0 });
  });

  test('verdicts are as good: edges, faint errors and NaN', async () => {
    const verdictOf = async (glsl) => {
      const sketch = writeSketch(
        'pixel: (x, y) => (y >= x ? 5 : -1)',
        `uniform float zero; void main() { vec2 p = gl_FragCoord.xy; fragColor = vec4(vec3(${glsl}), 1); }`,
      );
      return check(runBy(phone, await sceneOf(session, sketch, { size: '40x40' })));
    };
    expect(await verdictOf('p.y > p.x ? 5.0 : -1.0')).toMatchObject({ verdict: 'match', edges: 40 });
    expect(await verdictOf('p.y >= p.x ? 5.0125 : -1.0')).toMatchObject({ verdict: 'mismatch' });
    expect(await verdictOf('zero / zero')).toMatchObject({ verdict: 'mismatch', nonFinite: 1600 });
  });
});

test("a GPU that blends a picture with weights of 8 bits still matches the loop's texture()", async () => {
  const coarse = engineWith(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    const COARSE = `vec4 coarse(sampler2D s, vec2 p) {
      vec2 steps = 256.0 * vec2(textureSize(s, 0));
      return texture(s, round(p * steps) / steps);
    }
    vec4 coarse(sampler2D s, vec2 p, vec2 across, vec2 up) { return coarse(s, p); }`;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      const calls = text.includes('#define texture ') ? /\btextureGrad\(/g : /\btexture \(/g;
      shaderSource.call(
        this,
        shader,
        text.replace(calls, 'coarse(').replace('vec4 diptych_coord;', `$& ${COARSE}`),
      );
    };
  });
  const scene = await sceneOf(session, 'sobel', { preset: 'blueprint', size: '211' });
  expect((await check(runBy(coarse, scene))).maxError).toBeLessThan(3e-4);
});

test('a browser that adds noise to read-backs gives no verdict', async () => {
  const noisy = engineWith(() => {
    const { readPixels } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.readPixels = function (...args) {
      readPixels.apply(this, args);
      new Uint8Array(args[6].buffer)[400] ^= 1;
    };
  });
  const result = await check(runBy(noisy, await sceneOf(session, 'fbm', { size: '32x32' })));
  expect(result).toMatchObject({ verdict: 'inconclusive', doubt: expect.stringContaining('alters pixels') });
});

test('a draw that never ends is stopped, and the next one gets a new browser', async () => {
  const hang = () => {
    const { readPixels } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.readPixels = function (...args) {
      if (args[2] === 13) console.log('hanging');
      while (args[2] === 13);
      readPixels.apply(this, args);
    };
  };
  // Playwright needs its own timeouts.
  stopClock(['setInterval', 'clearInterval']);
  const browsers = [];
  const prepare = (page) => {
    browsers.push(page.context().browser());
    page.on('console', (message) => message.text() === 'hanging' && vi.advanceTimersByTime(5000));
    return page.addInitScript(hang);
  };
  const engine = new Engine(session.pool, new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, prepare, 5000));
  engines.push(engine);
  const scene = await sceneOf(session, writeSketch('pixel: () => 1', 'void main() { fragColor = vec4(1); }'));
  const paint = (width) =>
    painterOf(engine, 'gpu', runBy(engine, scene)).paint({ x: 0, y: 0, width, height: 1 });

  await expect(paint(13)).rejects.toMatchObject({
    finding: { kind: 'timeout', message: expect.stringContaining('within 5 s') },
  });
  const stalled = browsers.at(-1);
  expect(stalled.isConnected()).toBe(false);
  expect([...(await paint(1))]).toEqual([1, 1, 1, 1]);
  expect(browsers.at(-1)).not.toBe(stalled);
});

test('SwiftShader is given whichever Vulkan driver the environment names', async () => {
  const other = join(folderWith({ 'other.json': '{}' }), 'other.json');
  for (const name of ['VK_DRIVER_FILES', 'VK_ICD_FILENAMES']) vi.stubEnv(name, other);
  const device = new RemoteDevice('swiftshader');
  try {
    expect((await device.info()).renderer).toContain('SwiftShader');
  } finally {
    vi.unstubAllEnvs();
    await device.close();
  }
});
