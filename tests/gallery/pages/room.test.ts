import { expect, it } from 'vitest';
import { eventually, pixelsOf, press, withoutWebGl } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

it('presents stage by stage from the keyboard, in large type, on one screen', async () => {
  const page = await visit('#/sketch/ramp?size=2x1&u.gain=2', { isHidden: false });
  await page.getByRole('link', { name: 'Present' }).press('Enter');
  const heading = page.locator('.slide h2');
  const reds = async (side) => (await pixelsOf(page, side)).filter((_, at) => at % 4 === 0);
  const slideAfter = async (key: string, text: string) => {
    await page.keyboard.press(key);
    await eventually(() => heading.innerText()).toBe(text);
  };
  await eventually(() => heading.innerText()).toBe('3/3 picture');

  await slideAfter('ArrowRight', '1/3 across');
  for (const side of ['cpu', 'gpu']) await eventually(() => reds(side)).toEqual([32, 96]);
  expect(await page.locator('.slide p').innerText()).toBe('From left to right.');
  await page.locator('.panes').click();
  await slideAfter('ArrowRight', '2/3 red');
  await slideAfter('PageUp', '1/3 across');
  await slideAfter('End', '3/3 picture');
  await slideAfter('Home', '1/3 across');
  await slideAfter('Space', '2/3 red');
  const typeSize = await page.locator('.slide p').evaluate((text) => getComputedStyle(text).fontSize);
  expect(Number.parseFloat(typeSize)).toBeGreaterThan(28);

  await page.keyboard.press('c');
  await eventually(() => page.locator('.stage-code .code').allTextContents()).toEqual([
    expect.stringMatching(/^\s*const red = across \* u\.gain;\s*lib\.stage\('red', red\);$/),
    expect.stringMatching(/^\s*float red = .*stage\("red", red\);$/),
  ]);
  await page.keyboard.press('v');
  await page.locator('[data-mode=wipe]').waitFor();
  await page.keyboard.press('p');
  await page.locator('[data-status=playing]').waitFor();
  await page.keyboard.press('p');
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

  await page.keyboard.press('Escape');
  await eventually(() => page.url()).toMatch(/#\/sketch\/ramp\?.*stage=red.*u\.gain=2/);
});

it('shows the lines that compute a stage, wherever it is marked, and offers no play for a still', async () => {
  const page = await visit('#/present/slow?size=1&stage=grey');
  await press(page, 'Code');
  await eventually(() => page.locator('.stage-code .line').allTextContents()).toEqual(
    ['const grey =', 'lib.stage(', 'float grey =', 'stage('].map((start) => expect.stringContaining(start)),
  );
  expect(await page.locator('.keys').innerText()).not.toContain('play');
  await page.evaluate(() => location.assign('#/present/counter?size=1'));
  await page.locator('.keys', { hasText: 'play' }).waitFor();
});

it.each(['present', 'embed'])('says that no GPU was checked, where none was: %s', async (kind) => {
  for (const before of [undefined, withoutWebGl]) {
    const page = await visit(`#/${kind}/ramp?size=8`, { before });
    await eventually(() => page.locator('.badge').innerText()).toMatch(/^(exact|match)$/);
    expect(await page.getByText('No GPU was checked').isVisible()).toBe(before !== undefined);
  }
});

it("embeds by its snippet, within the frame, and leaves the page's history and storage alone", async () => {
  const page = await visit('#/sketch/ramp?size=2x1&u.gain=2');
  await press(page, 'Save');
  await press(page, 'Embed in a page…');
  const snippet = await page.getByRole('dialog').locator('pre').innerText();

  const host = await visit('notices.txt', { serviceWorkers: 'allow', isHidden: false });
  await host.evaluate((html) => {
    document.body.innerHTML = html;
  }, snippet);
  const entries = await host.evaluate(() => history.length);
  const frame = host.frameLocator('iframe[title=Ramp]');
  await frame.getByLabel('Stage').selectOption('red');
  await eventually(async () => (await pixelsOf(frame, 'cpu'))[0]).toBeCloseTo(127.5, -0.5);
  await eventually(() => frame.locator('.badge').innerText()).toMatch(/^(exact|match)$/);
  expect(await frame.getByRole('link').getAttribute('href')).toMatch(/^#\/sketch\/ramp\?.*stage=red/);
  expect(await frame.locator('html').evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);

  await frame.locator('[data-caption=GPU] .time:not(:empty)').waitFor();
  expect(await host.evaluate(() => history.length)).toBe(entries);
  expect(await host.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
