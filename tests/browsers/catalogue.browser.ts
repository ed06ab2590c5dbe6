// The whole catalogue, on the built site, in the browsers that `npm test` does not drive.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { openFirefox } from './firefox.ts';
import { SCREENSHOTS, SITE } from './places.ts';
import { openWebKit } from './webkit.ts';

const AGREES = /^(exact|match)$/;

const eventually = (read: () => unknown, timeout = 90_000) => expect.poll(read, { timeout, interval: 500 });

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('%s', (name, open) => {
  let [server, tab] = [];
  beforeAll(async () => {
    server = await serveFolder(SITE);
    tab = await open(server.url);
  });
  afterAll(async () => {
    await tab?.close();
    server?.close();
  });

  const textOf = (selector: string) =>
    tab.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);
  const click = (selector: string) =>
    tab.evaluate((selector) => document.querySelector(selector).click(), selector);
  const photograph = async (what: string) =>
    writeFileSync(join(SCREENSHOTS, `${name}-${what}.png`), await tab.screenshot());

  it("gives a verdict and two times on a sketch's page", async ({ onTestFinished }) => {
    onTestFinished(() => photograph('sketch'));
    await tab.goto(`${server.url}#/sketch/wood`);
    await eventually(() => textOf('.verdict .badge')).toMatch(AGREES);
    for (const side of ['CPU', 'GPU'])
      await eventually(() => textOf(`[data-caption=${side}] .time`)).toMatch(/[\d.]+ ms/);
  });

  it('finds and explains a true mismatch', async ({ onTestFinished }) => {
    onTestFinished(() => photograph('mismatch'));
    await tab.goto(`${server.url}#/sketch/wood?size=256&u.hash=sine`);
    await eventually(() => textOf('.verdict .badge')).toBe('mismatch');
    await eventually(() => textOf('.explanation summary')).toContain('sine-hash');
  });

  it("runs a sketch in the editor's sandbox", async ({ onTestFinished }) => {
    onTestFinished(() => photograph('editor'));
    await tab.goto(`${server.url}#/fork/maze-automaton?size=128`);
    await eventually(() => textOf('.editing .verdict .badge')).toMatch(AGREES);
  });

  it('finds that every sketch agrees', async ({ onTestFinished }) => {
    onTestFinished(() => photograph('index'));
    await tab.goto(`${server.url}#/`);
    await eventually(() => textOf('.check-bar button')).toContain('Check every sketch');
    await click('.check-bar button');

    const cards = () =>
      tab.evaluate(() =>
        [...document.querySelectorAll('.card')].map((card) => ({
          title: card.querySelector('h2').textContent.trim(),
          verdict: card.querySelector('.badge')?.textContent ?? 'checking',
          problem: card.querySelector('.problem')?.textContent,
        })),
      );
    const waiting = async () => (await cards()).filter(({ verdict }) => verdict === 'checking');
    await eventually(waiting, 600_000).toEqual([]);
    const found = await cards();
    await click('.check-bar button');

    console.log(`${tab.version}: ${await textOf('.check-bar p')}`);
    expect(found.filter(({ verdict }) => !AGREES.test(verdict))).toEqual([]);
    expect(found).toHaveLength(FINISHED_SKETCHES.length);
  });
});
