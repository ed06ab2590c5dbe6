import { expect, it } from 'vitest';
import { drop } from '../../support/editor.ts';
import { layoutFaults } from '../../support/layout.ts';
import { control, downloadBy, press, verdictOf } from '../../support/site.ts';

/** Phones upright and sideways, tablets and laptops, and the narrow end of each of the styles' ranges. */
const SCREENS =
  '320x568 351x740 390x844 568x320 667x375 701x900 768x1024 801x600 844x390 951x700 1024x768 1101x800 1440x900';
/** Rows that are meant to scroll sideways. */
const STRIPS = '.stages ol, .filters .chips';

const SKETCH = '#/sketch/ramp?size=32&u.slip=true&pixel=20,10';

/** Each with what shows that it is whole. */
const PAGES = {
  'the index and the lists': {
    '#/': '.card',
    '#/course': '.course .card',
    '#/exercises': '.exercises .card',
    '#/write-exercise': '.brief',
    '#/device': '.device-functions',
    '#/nowhere': '.message',
  },
  'a sketch with each panel': {
    [`${SKETCH}&panel=twins`]: '.code',
    [`${SKETCH}&panel=debug`]: '.listing .notes',
    [`${SKETCH}&panel=lint`]: '.lint[aria-busy=false]',
    [`${SKETCH}&panel=p5`]: '.code',
    [`${SKETCH}&panel=timing`]: '.timing table',
    '#/sketch/counter?size=8&view=difference': '.legend',
    '#/sketch/typo?size=8': '.pane-problem',
    '#/why?size=96&u.sineHash=true': '.snippet',
  },
  'the editor and the room': {
    '#/fork/counter?size=8': '.twin .segments',
    '#/fork/ramp?size=32&pixel=1,1': '.inspector td',
    '#/exercise/wood': '.outcome',
    '#/present/counter?size=8': '.present .transport',
    '#/embed/ramp?size=8': '.embed .transport',
  },
};

/** What is wrong on each screen, as the page now stands. */
async function faultsOn(page, name: string): Promise<string[]> {
  const faults = [];
  await page.evaluate(() => document.fonts.ready);
  for (const screen of SCREENS.split(' ')) {
    const [width, height] = screen.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    for (const fault of await page.evaluate(layoutFaults, STRIPS))
      faults.push(`${name} at ${screen}: ${fault}`);
  }
  return faults;
}

export function widths(visit) {
  it.each(Object.entries(PAGES))('has no overlap and no sideways scroll: %s', async (_, pages) => {
    const page = await visit('', { hasTouch: true });
    const faults = [];
    for (const [hash, sign] of Object.entries(pages)) {
      await page.evaluate((to) => location.assign(to), hash);
      await page.locator(sign).first().waitFor();
      if ((await page.locator('.verdict').count()) > 0) await verdictOf(page);
      faults.push(...(await faultsOn(page, hash)));
    }
    expect(faults).toEqual([]);
  });

  it('has none in what opens: pickers, findings, the menu, dialogs, the wall and the presented code', async () => {
    const page = await visit(SKETCH);
    await verdictOf(page);
    const faults = [];
    const look = async (sign: string) => {
      await page.locator(sign).first().waitFor();
      faults.push(...(await faultsOn(page, sign)));
    };

    await page.locator('.explanation summary').click();
    for (const name of ['Pick shift', 'Pick tint']) await control(page, name).click();
    await press(page, 'Save');
    await look('.tp-colv-expanded.tp-colv-cpl');
    await press(page, 'Embed in a page…');
    await look('dialog .snippet');
    await press(page, 'Close');
    await press(page, 'Save');
    await page.getByRole('button', { name: /^Export/ }).click();
    const { bytes } = await downloadBy(page, 'Export');
    await look('.export-outcome p');
    await page.getByLabel('Video').check();
    await look('#export-fps');
    await press(page, 'Close');

    await drop(page, { 'a picture with a long name, as a phone would give it.png': bytes, 'b.png': bytes });
    await look('.hung-name');
    await page.evaluate(() => location.assign('#/present/ramp?size=8&stage=red'));
    await page.locator('.slide').waitFor();
    await page.keyboard.press('c');
    await look('.stage-code .code');
    expect(faults).toEqual([]);
  });
}
