import axe from 'axe-core';
import { expect, it } from 'vitest';
import { control, eventually, PHONE, verdictOf } from '../../support/site.ts';

async function violationsIn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function access(visit) {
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
  });

  it('works by keyboard', async () => {
    const page = await visit('#/sketch/ramp?size=32');
    await control(page, 'bands').press('ArrowUp');
    await eventually(() => page.url()).toContain('u.bands=4');
    await page.getByRole('application').press('+');
    await page.keyboard.press('ArrowUp');
    await eventually(() => page.url()).toMatch(/zoom=2.*pixel=16,16/);
  });
}
