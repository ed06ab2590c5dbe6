import { expect, it } from 'vitest';
import { violationsIn } from '../../support/axe.ts';
import { control, eventually, PHONE, press, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery();

/** The other pages, each with what shows that it is whole. */
const PAGES = {
  '#/course': '.course .card',
  '#/why?size=96&u.sineHash=true': '.snippet',
  '#/device': '.device-functions',
  '#/present/counter?size=8': '.present [data-status=match], .present [data-status=exact]',
  '#/embed/ramp?size=8': '.embed [data-status=match], .embed [data-status=exact]',
  '#/nowhere': '.message',
};

it.each([
  ['light', { colorScheme: 'light' }],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])('has no axe finding: %s', async (_, options) => {
  const page = await visit('', options);
  await page.locator('.card').first().waitFor();
  expect(await violationsIn(page)).toEqual([]);

  await page.goto(`${page.url()}#/sketch/ramp?size=32&u.slip=true&pixel=20,10&panel=twins&nonsense=1`);
  await verdictOf(page);
  await page.locator('.inspector[aria-busy=false]').waitFor();
  await page.locator('.code').first().waitFor();
  expect(await violationsIn(page)).toEqual([]);

  for (const dialog of [/^Export/, /^Embed/]) {
    await press(page, 'Save');
    await page.getByRole('button', { name: dialog }).click();
    await page.getByRole('dialog').waitFor();
    expect(await violationsIn(page)).toEqual([]);
    await press(page, 'Close');
  }
  for (const [hash, sign] of Object.entries(PAGES)) {
    await page.evaluate((to) => location.assign(to), hash);
    await page.locator(sign).first().waitFor();
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
    expect([hash, overflow, ...(await violationsIn(page))]).toEqual([hash, false]);
  }
});

it("names every one of Tweakpane's inputs, and stills it where motion is unwanted", async () => {
  const page = await visit('#/sketch/ramp?size=8', { reducedMotion: 'reduce' });
  await control(page, 'gain').waitFor();
  const { nameless, longest } = await page.locator('.tweakpane').evaluate((pane) => ({
    nameless: [...pane.querySelectorAll('.tp-rotv_c :is(input, select, button, [tabindex])')]
      .filter((input) => !input.ariaLabel && !input.textContent)
      .map((input) => input.outerHTML),
    longest: Math.max(
      ...[...pane.querySelectorAll('*')].map((part) =>
        Number.parseFloat(getComputedStyle(part).transitionDuration),
      ),
    ),
  }));
  expect(nameless).toEqual([]);
  expect(longest).toBeLessThan(0.001);
});

it("tabs through a picker's fields only while it is open", async () => {
  const page = await visit('#/sketch/ramp?size=8');
  const stopsFrom = async (name: string, count: number) => {
    const stops = [];
    await control(page, name).focus();
    while (stops.length < count) {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(() => document.activeElement.ariaLabel));
    }
    return stops;
  };
  expect(await stopsFrom('Pick shift', 5)).toEqual(['shift x', 'shift y', 'Pick tint', 'tint', 'word']);
  await control(page, 'Pick tint').press('Enter');
  await control(page, 'tint channel 1').waitFor();
  expect(await stopsFrom('tint', 2)).toEqual(['tint colour model', 'tint channel 1']);
});

it('closes a menu by Escape, by tabbing out and by a click elsewhere', async () => {
  const page = await visit('#/sketch/ramp?size=8');
  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('Shift+Tab'),
    () => page.locator('h1').click(),
  ]) {
    await press(page, 'Save');
    await page.locator('.menu').waitFor();
    await leave();
    await page.locator('.menu').waitFor({ state: 'hidden' });
  }
});

it('works by keyboard', async () => {
  const page = await visit('#/sketch/ramp?size=32');
  await control(page, 'bands').press('ArrowUp');
  await eventually(() => page.url()).toContain('u.bands=4');
  await page.getByRole('application').press('+');
  await page.keyboard.press('ArrowUp');
  await eventually(() => page.url()).toMatch(/zoom=2.*pixel=16,16/);
});
