// What goes wrong in the editor, in Firefox: its workers, its store and its GPU process are all its own.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { linkTo } from '../support/editor.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { launchFirefox } from './firefox.ts';
import { SITE } from './places.ts';

const CPU = `const params = { grey: { type: 'number', default: 0.25, min: 0, max: 1 } };
const pixel = (x, y, u) => u.grey;`;
const shaderWith = (body: string) => `uniform float u_grey;\nvoid main() {\n  ${body}\n}`;
const GREY = shaderWith('gl_FragColor = vec4(vec3(u_grey), 1.0);');

let server: Awaited<ReturnType<typeof serveFolder>>;
let browser: Awaited<ReturnType<typeof launchFirefox>>;
beforeAll(async () => {
  server = await serveFolder(SITE);
  browser = await launchFirefox(server.url);
});
afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function open(url: string) {
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}
const visit = (shader: string) => open(server.url + linkTo({ cpu: CPU, shader }, { query: 'size=128' }));
const shown = (page, selector: string, property = 'textContent') =>
  expect.poll(
    () =>
      page.evaluate((selector, property) => document.querySelector(selector)?.[property], selector, property),
    {
      timeout: 90_000,
      interval: 250,
    },
  );

async function replace(page, selector: string, text: string) {
  await page.bringToFront();
  await (await page.waitForSelector(selector)).focus();
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.type(text);
}

it('Firefox stops an endless shader, and holds it at a reload', async () => {
  const page = await visit(shaderWith('while (gl_FragCoord.x > 0.0) gl_FragColor += 0.1;'));
  await shown(page, '[data-twin=gpu] .remarks').toMatch(/endless.*Run again/s);
  await page.reload();
  await shown(page, '[data-twin=gpu] .remarks').toMatch(/did not finish when it last ran/);
});

it('Firefox names the line that makes NaN', async () => {
  const page = await visit(shaderWith('gl_FragColor = vec4(vec3(sqrt(u_grey - 1.0)), 1.0);'));
  await shown(page, '.verdict .badge').toBe('mismatch');
  await shown(page, '.verdict').toMatch(/NaN.*sqrt/s);
});

it("Firefox keeps one tab's setting through another's typing", async () => {
  const field = '.tweakpane input[aria-label=grey]';
  const first = await visit(GREY);
  await replace(first, '[data-file="sketch.ts"]', 'broken +');
  const second = await open(await first.evaluate(() => location.href));
  await replace(first, field, '0.5\n');
  await shown(second, '.unused').toContain('A setting is kept');
  await replace(second, '[data-file="sketch.ts"]', 'const pixel = (x, y, u) => u.grey;');
  await first.bringToFront();
  await shown(first, '.verdict .badge').toBe('exact');
  for (const page of [first, second]) await shown(page, field, 'value').toBe('0.5');
});
