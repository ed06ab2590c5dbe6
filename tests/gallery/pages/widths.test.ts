import { expect, it } from 'vitest';
import { drop, linkTo } from '../../support/editor.ts';
import { layoutFaults } from '../../support/layout.ts';
import { control, downloadBy, press, verdictOf, withoutWebGl } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery();

/** Phones upright and sideways, tablets and laptops, and the narrow end of each of the styles' ranges. */
const SCREENS =
  '320x568 351x740 390x750 568x320 667x375 701x900 768x1024 801x600 844x390 951x700 1024x768 1101x800 1280x650 1440x900';
/** Rows that are meant to scroll sideways. */
const STRIPS = '.stages ol, .filters .chips';

const SKETCH = '#/sketch/ramp?size=32&u.slip=true&u.tint=%23c8c8c8&pixel=20,10';
const WITH_CAVEAT = linkTo({
  cpu: `export default defineSketch({
    title: 'Less',
    caveats: () => ['6 of 10 octaves are painted: the rest are finer than a pixel, and so would only add noise to the picture.'],
    pixel: () => 0,
  });`,
  shader: 'void main() { gl_FragColor = vec4(0, 0, 0, 1); }',
});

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
    [WITH_CAVEAT]: '.viewer .note:not(:empty)',
    '#/exercise/wood': '.outcome',
    '#/exercise/poster': '.transport',
    '#/present/counter?size=8': '.present .transport',
    '#/embed/ramp?size=8': '.embed .transport',
  },
};

const WITHOUT_GPU = {
  '#/exercise/gradient': '.outcome',
  '#/exercise/poster': '.transport',
  '#/fork/counter?size=8': '.twin .segments',
  '#/present/counter?size=8': '.present .transport',
  '#/embed/ramp?size=8': '.embed .transport',
};

/** Gives the page each screen in turn, and yields its name. */
async function* screensOf(page) {
  await page.evaluate(() => document.fonts.ready);
  for (const screen of SCREENS.split(' ')) {
    const [width, height] = screen.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    yield screen;
  }
}

/** What is wrong on each screen, as the page now stands. */
async function faultsOn(page, name: string): Promise<string[]> {
  const faults = [];
  for await (const screen of screensOf(page))
    for (const fault of await page.evaluate(layoutFaults, STRIPS))
      faults.push(`${name.slice(0, 60)} at ${screen}: ${fault}`);
  return faults;
}

it.each([
  ...Object.entries(PAGES).map(([name, pages]) => ({ name, pages })),
  { name: 'without WebGL2', pages: WITHOUT_GPU, before: withoutWebGl },
])('has nothing covered or cut off, and no sideways scroll: $name', async ({ pages, before }) => {
  const page = await visit('', { hasTouch: true, before });
  const faults = [];
  for (const [hash, sign] of Object.entries(pages)) {
    // By way of an empty page, since the last one may have the same sign.
    await page.evaluate(() => location.assign('#/nowhere'));
    await page.locator('.message').waitFor();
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

  await control(page, 'word').focus();
  await look('.hint:has-text("a great deal")');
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
  await page.getByLabel('Vary').selectOption('gain');
  await look('#export-range');
  await press(page, 'Close');
  await press(page, 'Variations');
  await look('.variations canvas');
  await press(page, 'Close');

  await drop(page, { 'a picture with a long name, as a phone would give it.png': bytes, 'b.png': bytes });
  await look('.wall-name');
  await page.evaluate(() => location.assign('#/present/ramp?size=8&stage=red'));
  await page.locator('.slide').waitFor();
  await page.keyboard.press('c');
  await look('.stage-code .code');
  expect(faults).toEqual([]);
});

it.each(['#/sketch/ramp', '#/why'])('opens with the verdict on every screen: %s', async (hash) => {
  const page = await visit(hash, { hasTouch: true });
  await verdictOf(page);
  for await (const screen of screensOf(page)) {
    const { y, height } = await page.locator('.verdict .badge').boundingBox();
    expect(y + height, screen).toBeLessThanOrEqual(page.viewportSize().height);
  }
});
