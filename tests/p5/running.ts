// Runs small p5 sketches in the session's sandbox, and for comparison in a plain page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { p5Path } from '../../src/hosts/node/files/paths.ts';
import { loadP5 } from '../../src/hosts/node/load/p5.ts';
import { sharedBrowser } from '../support/browser.ts';
import { folderWith } from '../support/files.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { useSession } from '../support/session.ts';

type Files = Record<string, string | Uint8Array>;

export const pageWith = (scripts: string[], body = '') =>
  `<!DOCTYPE html>\n<html><head><meta charset="utf-8"><script src="p5.js"></script></head><body>${body}${scripts.map((each) => `<script src="${each}"></script>`).join('')}</body></html>`;

/** A string is a script by itself. Files get a page that runs sketch.js, unless they have one. */
export function projectOf(given: string | Files) {
  const isScript = typeof given === 'string';
  const folder = folderWith(
    isScript ? { 'sketch.js': given } : { 'index.html': pageWith(['sketch.js']), ...given },
  );
  return { ...loadP5(isScript ? join(folder, 'sketch.js') : folder, 'Test').code.project, prefix: '' };
}

export async function drawProject(project, frame = 1, setting = {}, runner = useSession().p5) {
  const whole = { seed: 1, mouseIsPressed: false, values: {}, ...setting };
  let drawn = await runner.draw(project, whole, frame);
  while (typeof drawn === 'number') drawn = await runner.draw(project, whole, frame);
  const { bytes, width } = drawn;
  return { ...drawn, at: (x: number, y = 0) => [...bytes.subarray(4 * (y * width + x)).subarray(0, 4)] };
}

export const draw = async (given: string | Files, frame = 1, setting = {}) =>
  drawProject(projectOf(given), frame, setting);

/** The message of a sketch that fails. */
export const faultOf = (given: string | Files, frame = 1, setting = {}) =>
  draw(given, frame, setting).then(
    () => 'It ran.',
    (error) => error.message,
  );

/** What a sketch gives to `tell`, which ends it. */
export async function toldBy(given: string | Files, frame = 1, setting = {}) {
  const tell = ';function tell(value) { throw new Error("Told " + JSON.stringify(value)); }';
  const files =
    typeof given === 'string' ? given + tell : { ...given, 'sketch.js': given['sketch.js'] + tell };
  const message = await faultOf(files, frame, setting);
  if (!message.includes('Told ')) throw new Error(message);
  return JSON.parse(message.split('Told ')[1]);
}

/** The bytes of a sketch's canvas in a real page, once it has called `noLoop`. */
export async function drawnInPage(files: Files) {
  const p5 = readFileSync(p5Path('lib/p5.min.js'));
  const server = await serveFolder(
    folderWith({ 'index.html': pageWith(['sketch.js']), 'p5.js': p5, ...files }),
  );
  const page = await (await sharedBrowser()).newPage();
  try {
    await page.route(
      ({ href }) => !href.startsWith(server.url),
      (route) => route.abort(),
    );
    await page.goto(server.url);
    await page.waitForFunction('window.frameCount > 0 && !isLooping()');
    return await page.evaluate(`{
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(drawingContext.canvas, 0, 0);
      new Uint8Array(copy.getImageData(0, 0, width, height).data.buffer);
    }`);
  } finally {
    await page.close();
    server.close();
  }
}

export const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

export const pngOf = (...colours: number[][]) =>
  encode({ width: colours.length, height: 1, data: Uint8Array.from(colours.flat()) });
