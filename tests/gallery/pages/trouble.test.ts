import { expect, it } from 'vitest';
import { control, eventually, pixelsOf, type, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

it('opens a damaged link, and says what it ignored', async () => {
  const page = await visit('#/sketch/ramp?size=8&u.gain=9&u.bands=5&u.<i>x=1&seed=%E0%A4');
  await verdictOf(page);
  const ignored = await page.locator('.notice li').allInnerTexts();
  expect(ignored).toEqual([
    'gain takes a number from 0 to 2, not "9".',
    expect.stringContaining('Unknown parameter "<i>x". Choose from: gain,'),
    expect.stringContaining('seed takes a whole number'),
  ]);
  expect(await control(page, 'bands').inputValue()).toBe('5');
});

it('refuses a typed value that is not valid, and keeps the last', async () => {
  const page = await visit('#/sketch/ramp?size=8');
  for (const [name, text, kept, message] of [
    ['pixels', '9000x2', '8x8', 'size takes 1 to 4096 pixels a side'],
    ['word', '12', 'ab', 'word takes letters'],
    ['gain', 'much', '1', 'gain takes a number from 0 to 2, not "much".'],
    ['gain', '1,500', '1', 'The comma could mean 1500 or 1.500.'],
    ['shift y', '', '0', 'shift y takes a number from -1 to 1'],
    ['tint', '00ff0', '#000033', 'tint takes a colour such as'],
    ['bands', '40', '9', 'The nearest value is 9'],
  ]) {
    await type(page, name, text);
    await eventually(() => page.locator('.notice').innerText()).toContain(message);
    await eventually(() => control(page, name).inputValue()).toBe(kept);
  }
});

it('takes a value as people type it', async () => {
  const page = await visit('#/sketch/ramp?size=8');
  await type(page, 'gain', 'much');
  await page.locator('.notice').waitFor();
  for (const [name, text, link] of [
    ['gain', '0,5', 'u.gain=0.5'],
    ['gain', '3/4', 'u.gain=0.75'],
    ['shift x', ' \u22120,25 ', 'u.shift=-0.25,0'],
    ['time', '1,5', 'time=1.5'],
    ['tint', '00ff00', 'u.tint=#00ff00'],
    ['tint', 'F80', 'u.tint=#ff8800'],
    ['tint', 'rgb(0, 0, 255)', 'u.tint=#0000ff'],
  ]) {
    await type(page, name, text);
    await eventually(() => decodeURIComponent(page.url())).toContain(link);
    await eventually(() => page.locator('.notice').count()).toBe(0);
  }
});

it.each([
  ['a sketch', /ramp-\w+\.json/, '#/sketch/ramp?size=8', '.viewer'],
  ['its loop', /ramp-\w+\.js$/, '#/sketch/ramp?size=8', '[data-side=cpu] canvas'],
  ['its page', /sketch-page-.*\.js/, '#/sketch/ramp?size=8', '.viewer'],
  ['a panel', /twins-panel-/, '#/sketch/ramp?size=8&panel=twins', '.code'],
  ["a page's styles", /present-page-.*\.css/, '#/present/ramp?size=8', '.present'],
  ['the editor', /editor-page-.*\.js/, '#/new', '.twins'],
])('offers to try again when %s does not arrive', async (_, file, hash, sign) => {
  const page = await visit('#/nowhere');
  await page.context().route(file, (route) => route.abort());
  await page.evaluate((to) => location.assign(to), hash);
  const retry = page.getByRole('button', { name: 'Try again' }).first();
  await retry.waitFor();
  await page.context().unroute(file);
  await retry.click();
  await page.locator(sign).first().waitFor();
  await eventually(() => page.getByRole('alert').count()).toBe(0);
});

it('names an unknown sketch, and the file and line of a broken one', async () => {
  const page = await visit('#/sketch/rump%');
  expect(await page.getByRole('alert').innerText()).toMatch(/no sketch "rump%".*ramp/s);
  await page.getByRole('link', { name: 'broken' }).click();
  await eventually(() => page.getByRole('alert').innerText()).toMatch(/sketches.broken\.ts:2: /);
});

it("shows a shader's error at its line in an included file, beside the CPU's picture", async () => {
  const page = await visit('#/sketch/typo?size=1');
  expect(await verdictOf(page)).toBe('error');
  expect(await page.locator('[data-side=gpu]').innerText()).toMatch(/shaders\/part\.glsl:2:23: .*missing/);
  expect(await pixelsOf(page, 'cpu')).toEqual([128, 128, 128, 255]);
});

it('recovers from a lost context by itself', async () => {
  const page = await visit('#/sketch/counter?size=1');
  await verdictOf(page);
  const lost = await page.locator('[data-side=gpu] canvas').elementHandle();
  await lost.evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await eventually(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
  expect(await verdictOf(page)).toMatch(/^(exact|match)$/);
  expect(await pixelsOf(page, 'gpu')).toEqual([4, 4, 4, 255]);
});
