import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { toBytes, wholeOf } from '../../src/core/region.ts';
import { sharedBrowser } from '../support/browser.ts';
import { folderWith } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';

// The browser's remarks on speed.
const ADVICE = /GPU stall|willReadFrequently/;

// Wraps the sketch's draw, and stops it at the frame that the address names.
const CAPTURE = `window.painted = new Promise((resolve, reject) => {
  addEventListener('error', ({ message }) => reject(new Error(message)));
  addEventListener('unhandledrejection', ({ reason }) => reject(reason));
  addEventListener('p5Ready', () => {
    const paint = window.draw;
    window.draw = () => {
      try { paint(); } catch (error) { reject(error); }
      if (frameCount < Number(location.hash.slice(1))) return;
      noLoop();
      const half = (x) => drawingContext.getImageData(x, 0, width / 2, height).data.join();
      resolve([half(0), half(width / 2)]);
    };
  });
})`;

/** Takes extensions away. Chromium would blend floats all the same, so here such a draw fails, as on iOS. */
const without = (extensions: string[]) => `{
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return ${JSON.stringify(extensions)}.includes(name) ? null : getExtension.call(this, name);
  };
  for (const [name, draw] of Object.entries({ drawArrays: gl.drawArrays, drawElements: gl.drawElements }))
    gl[name] = function (...args) {
      const isFloat = this.getParameter(gl.FRAMEBUFFER_BINDING) && gl.FLOAT ===
        this.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
      if (isFloat && this.isEnabled(gl.BLEND) && !gl.getExtension.call(this, 'EXT_float_blend'))
        throw new Error('Floats cannot be blended.');
      draw.apply(this, args);
    };
}`;

/** One page for a test file. The function opens a copy of a project from its folder, as a double click does. */
export function useP5Browser(missingExtensions: string[] = []) {
  let page: Page;
  let noise: string[];
  let runs = 0;
  afterAll(() => page?.close());
  beforeAll(async () => {
    page = await (await sharedBrowser()).newPage({
      deviceScaleFactor: 2,
      viewport: { width: 200, height: 100 },
      offline: true,
    });
    page.on(
      'request',
      (request) => /^blob:|^file:.*\.(html|js)([?#]|$)/.test(request.url()) || noise.push(request.url()),
    );
    page.on('console', (message) => ADVICE.test(message.text()) || noise.push(message.text()));
    await page.addInitScript(CAPTURE);
    await page.addInitScript(without(missingExtensions));
  });

  // Always at one address, so that the browser compiles p5 only once.
  const home = folderWith();
  return async (folder: string, frames = 1) => {
    rmSync(home, { recursive: true });
    cpSync(folder, home, { recursive: true });
    noise = [];
    await page.goto(`${pathToFileURL(join(home, 'index.html'))}?${runs++}#${frames}`);
    const [cpu, gpu] = (await page.evaluate('painted')).map((half) => half.split(',').map(Number));
    return { cpu, gpu, noise, globals: () => page.evaluate(P5_GLOBALS) };
  };
}

const P5_GLOBALS = `[...Object.getOwnPropertyNames(p5.prototype), ...Object.keys(p5.instance)]
  .filter((name) => name[0] !== '_' && name !== 'constructor')`;

/** Each half must be the engine's own side, to within the rounding of a byte. A canvas keeps colours times alpha. */
export async function expectEnginePixels(session, scene, painted) {
  for (const side of ['cpu', 'gpu']) {
    const wanted = toBytes(await painterOf(session, side, scene).paint(wholeOf(scene.state)), scene.state);
    expect(painted[side].length).toBe(wanted.length);
    const errors = painted[side].map(
      (byte, at) => (Math.abs(byte - wanted[at]) * (at % 4 === 3 ? 255 : wanted[at | 3])) / 255,
    );
    expect(errors.filter((error) => error > 1).length, `wrong bytes on the ${side} side`).toBe(0);
  }
}
