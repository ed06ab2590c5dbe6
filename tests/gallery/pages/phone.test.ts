import { expect, it } from 'vitest';
import { linkTo, write } from '../../support/editor.ts';
import { control, eventually, PHONE, swipe, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

/** Whether a finger on its middle would touch it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

const MOUSE_SHADER = 'uniform vec2 u_mouse; void main() { gl_FragColor = vec4(u_mouse / 16.0, 0.0, 1.0); }';

it('wipes, taps, scrolls and pinches by touch on a slow CPU, with the picture in view', async () => {
  const page = await visit('#/sketch/ramp?size=64', { ...PHONE, isThrowaway: true, isHidden: false });
  await verdictOf(page);
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  expect(await page.getByRole('button', { name: 'Wipe' }).getAttribute('aria-pressed')).toBe('true');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const { x, y, width, height } = await page.locator('.panes').boundingBox();
  const [middle, handle] = [x + width / 2, y + height - 32];

  await page.touchscreen.tap(x + (width * 48.5) / 64, y + (height * 3.5) / 64);
  await eventually(() => page.locator('.inspector h2').innerText()).toBe('Pixel 48, 60');
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));

  await swipe(page, [middle, handle, x + width / 4, handle]);
  await eventually(() => page.url()).toMatch(/wipe=0\.2[456]/);

  await swipe(
    page,
    [middle - 30, y + 100, middle - 90, y + 100],
    [middle + 30, y + 100, middle + 90, y + 100],
  );
  await eventually(() => page.url()).toContain('zoom=3&');
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);

  await page.getByTitle('Fit the picture').tap();
  await page.locator('[data-zoomed=false]').waitFor();
  await swipe(page, [middle + 60, y + 250, middle + 60, y + 50]);
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);

  await control(page, 'pixels').evaluate((input) => input.scrollIntoView({ block: 'end' }));
  expect((await page.locator('.panes').boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(y);
});

it('scrolls from any slider or pad without moving it, and moves it by a drag sideways or a tap', async () => {
  const page = await visit('#/sketch/ramp?size=8', PHONE);
  await verdictOf(page);
  for (const name of ['Pick shift', 'Pick tint']) await control(page, name).tap();
  await page.locator('.tp-colv-cpl.tp-colv-expanded').waitFor();
  const values = () => page.locator('input').evaluateAll((all) => all.map(({ value }) => value).join());

  for (const part of ['.transport input', '.tp-sldv', '.tp-txtv_k', '.tp-p2dpv_p', '.tp-svpv', '.tp-hplv']) {
    const dragged = page.locator(part).first();
    const placeOn = async (share: number) => {
      await dragged.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, width, height } = await dragged.boundingBox();
      return [x + width * share, y + height / 2];
    };
    const before = await values();
    const [x, y] = await placeOn(0.7);
    const top = await page.evaluate(() => scrollY);
    await swipe(page, [x, y, x + 8, y - 80]);
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 30);
    expect(await values(), part).toBe(before);

    const [, row] = await placeOn(0.7);
    await swipe(page, [x, row, x - 60, row + 4]);
    await eventually(values).not.toBe(before);
  }

  await page.getByRole('button', { name: 'Reset' }).tap();
  for (const [part, link] of [
    ['.transport input', /time=(29|30|31)/],
    ['.tp-sldv >> nth=1', /u\.bands=5/],
  ]) {
    await page.locator(part).tap();
    await eventually(() => page.url()).toMatch(link);
  }
});

it('scrolls from a picture without moving its mouse', async () => {
  const page = await visit(linkTo({ shader: MOUSE_SHADER }), PHONE);
  await page.locator('[data-side=gpu] canvas').waitFor();
  const { x, y } = await page.locator('.panes').boundingBox();
  await swipe(page, [x + 40, y + 150, x + 44, y + 20]);
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  expect(await control(page, 'mouse x').inputValue()).toBe('0');
  await swipe(page, [x + 40, y, x + 140, y]);
  await eventually(() => control(page, 'mouse x').inputValue()).not.toBe('0');
});

it.each([
  { width: 390, height: 750 },
  { width: 844, height: 390 },
])("keeps an answer's grade in sight while it is typed, at $width by $height", async (viewport) => {
  const page = await visit('#/exercise/gradient', { ...PHONE, viewport });
  const grade = page.locator('[data-twin=gpu] .grade');
  await eventually(() => grade.innerText()).toBe('Not yet');
  for (const [width, words] of [
    ['512.0', 'Nearly'],
    ['u_resolution.x', 'Passed'],
  ]) {
    const main = `void main() { gl_FragColor = vec4(vec3(gl_FragCoord.x / ${width}), 1.0); }`;
    await write(page, 'shader.frag', `uniform vec2 u_resolution;\n${main}`);
    await eventually(() => grade.innerText()).toContain(words);
    // Until the editor's first lines have gone.
    await page.locator('[data-twin=gpu]').evaluate((twin) => {
      twin.scrollIntoView();
      scrollBy(0, 100);
    });
    expect([await isInSight(grade), await isInSight(page.locator('.outcome'))]).toEqual([true, false]);
    await grade.tap();
    await eventually(() => isInSight(page.locator('.outcome strong', { hasText: words }))).toBe(true);
  }
});

it('says whether a draft is saved', async () => {
  const page = await visit('#/fork/ramp?size=8', { ...PHONE, viewport: { width: 320, height: 568 } });
  await verdictOf(page);
  expect(await isInSight(page.locator('.saved'))).toBe(true);
});

it.each([
  ['a sketch', '#/sketch/ramp?size=16', { width: 375, height: 600 }],
  ['the editor', '#/fork/ramp?size=48x16', { width: 375, height: 600 }],
  ['"Why they differ"', '#/why?size=16', { width: 375, height: 600 }],
  ['the editor on a tablet', '#/fork/ramp?size=16', { width: 820, height: 700 }],
])('opens the inspector in sight of the picture and the verdict: %s', async (_, hash, viewport) => {
  const page = await visit(hash, { ...PHONE, viewport });
  await verdictOf(page);
  await page.locator('.panes').tap({ position: { x: 20, y: 20 } });
  await eventually(() => isInSight(page.locator('.inspector tbody tr').first())).toBe(true);
  for (const part of ['.verdict .badge', '.panes'])
    expect(await isInSight(page.locator(part)), part).toBe(true);
});
