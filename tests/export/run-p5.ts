import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect } from 'vitest';
import { attemptsFor, launchBrowser } from '../../src/node/browser.ts';
import { toBytes, wholeOf } from '../../src/render/region.ts';

// The browser's remarks on speed.
const ADVICE = /GPU stall|willReadFrequently/;

/** One browser for a test file. `run` opens a project from its folder, as a double click does. */
export function useP5Browser() {
  let browser: ReturnType<typeof launchBrowser> | undefined;
  afterAll(async () => (await browser)?.close());

  return async function run(folder: string, frames = 1) {
    const [attempt] = attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto');
    browser ??= launchBrowser(attempt);
    const page = await (await browser).newPage({ deviceScaleFactor: 2, offline: true });
    const noise = [];
    const home = pathToFileURL(folder).href;
    page.on('request', (request) => request.url().startsWith(home) || noise.push(request.url()));
    page.on('console', (message) => ADVICE.test(message.text()) || noise.push(message.text()));
    const failed = new Promise((_, reject) => page.on('pageerror', reject));
    await page.addInitScript(`window.painted = new Promise((resolve) => addEventListener('p5Ready', () => {
      const paint = window.draw;
      window.draw = () => {
        const drawn = { ...params };
        paint();
        if (frameCount < ${frames}) return;
        noLoop();
        const half = (x) => Array.from(drawingContext.getImageData(x, 0, width / 2, height).data);
        resolve({ cpu: half(0), gpu: half(width / 2), params: drawn });
      };
    }))`);
    try {
      const painted = page
        .goto(pathToFileURL(join(folder, 'index.html')).href)
        .then(() => page.evaluate('painted'));
      return { ...(await Promise.race([painted, failed])), noise, globals: await page.evaluate(P5_GLOBALS) };
    } finally {
      await page.close();
    }
  };
}

const P5_GLOBALS = `[...Object.getOwnPropertyNames(p5.prototype), ...Object.keys(p5.instance)]
  .filter((name) => name[0] !== '_' && name !== 'constructor')`;

/** Each half must be the engine's own side, to within the rounding of a byte. A canvas keeps colours times alpha. */
export async function expectEnginePixels(session, scene, painted) {
  for (const side of ['cpu', 'gpu']) {
    const wanted = toBytes(await session.painter(side, scene).paint(wholeOf(scene.state)), scene.state);
    expect(painted[side].length).toBe(wanted.length);
    const errors = painted[side].map(
      (byte, at) => (Math.abs(byte - wanted[at]) * (at % 4 === 3 ? 255 : wanted[at | 3])) / 255,
    );
    expect(errors.filter((error) => error > 1).length, `wrong bytes on the ${side} side`).toBe(0);
  }
}
