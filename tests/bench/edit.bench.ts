// From the last keystroke in a catalogue shader to its picture on the GPU's canvas, in the built site.
// The aim is 100 ms plus the driver's compile time. A driver compiles partly when it first draws with a program,
// so its share is the time in its compile calls, plus what the draws took beyond a later draw of the same program.

import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { buildSite } from '../../src/hosts/site/build.ts';
import { editorOf } from '../support/editor.ts';
import { serveFolder } from '../support/serve-folder.ts';

const SKETCHES = process.env.DIPTYCH_SKETCHES?.split(',') ?? [
  'coordinates',
  'wood',
  'fbm',
  'mancala',
  'raymarch',
  'maze-classic',
];
const EDITS = 5;

/** `window.nextPicture()` gives the times from the next input to the end of the next draw on the canvas. */
function listen() {
  const gl = WebGL2RenderingContext.prototype;
  let run: Record<string, number> | undefined;
  let done: (run: object) => void;
  window.nextPicture = () =>
    new Promise((resolve) => {
      done = resolve;
      addEventListener('beforeinput', () => (run = { start: performance.now(), compile: 0, draws: 0 }), {
        once: true,
        capture: true,
      });
    });
  const around = (name, after) => {
    const original = gl[name];
    gl[name] = function (...all) {
      const start = performance.now();
      const result = original.apply(this, all);
      if (run) after(this, start, result);
      return result;
    };
  };
  for (const name of ['compileShader', 'getShaderParameter', 'linkProgram', 'getProgramParameter'])
    around(name, (_, start) => (run.compile += performance.now() - start));
  for (const name of ['drawElements', 'drawArrays'])
    around(name, (context, start) =>
      Object.assign(run, {
        drawnAt: start,
        isCanvas: context.getParameter(context.FRAMEBUFFER_BINDING) === null,
      }),
    );
  around('clientWaitSync', (context, _, status) => {
    if (status === context.TIMEOUT_EXPIRED || !run.drawnAt) return;
    run.draws += performance.now() - run.drawnAt;
    run.drawnAt = 0;
    if (!run.isCanvas) return;
    done({ ...run, total: performance.now() - run.start });
    run = undefined;
  });
}

await buildSite(ownPath(), ownPath('dist/site'));
const server = await serveFolder(ownPath('dist/site'));
const browser = await launchBrowser(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto')[0]);
const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

const rows = [];
for (const id of SKETCHES) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(180_000);
  await page.addInitScript(listen);
  await page.goto(`${server.url}#/fork/${id}`);
  await page.locator('[data-status=match], [data-status=exact]').waitFor();

  const timed = async (act: () => Promise<void>) => {
    await page.evaluate(() => {
      window.picture = window.nextPicture();
    });
    await act();
    return page.evaluate(() => window.picture);
  };
  const runs = [];
  for (let edit = 0; edit < EDITS; edit++) {
    // Inside the last brace. The number is new each time, so that no cache knows the program.
    await editorOf(page, 'shader.frag').press('ControlOrMeta+End');
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    const first = await timed(() =>
      page.keyboard.insertText(`fragColor.b += ${Math.random() / 1e4 + 1e-5};`),
    );
    // A space changes no token, so the same program is drawn again.
    const again = await timed(() => page.keyboard.insertText(' '));
    runs.push({
      ...first,
      driver: first.compile + Math.max(first.draws - again.draws, 0),
      draw: again.draws,
    });
  }
  await page.close();
  rows.push({
    id,
    'to the picture, ms': median(runs.map(({ total }) => total)),
    "the driver's compiling": median(runs.map(({ driver }) => driver)),
    'the rest': median(runs.map(({ total, driver }) => total - driver)),
    'of which drawing': median(runs.map(({ draw }) => draw)),
  });
}
console.table(rows);
await browser.close();
server.close();
