import { expect, it } from 'vitest';
import { control, eventually, PHONE, verdictOf } from '../../support/site.ts';

export function phone(visit) {
  it('wipes, taps, scrolls and pinches by touch on a slow CPU, with the picture in view', async () => {
    const page = await visit('#/sketch/ramp?size=64', PHONE);
    await verdictOf(page);
    const protocol = await page.context().newCDPSession(page);
    await protocol.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    /** Each finger goes from its first x, y to its second. */
    const swipe = async (...fingers: number[][]) => {
      const touch = (type: string, share: number) =>
        protocol.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: fingers.map(([x, y, toX, toY], id) => ({
            id,
            x: x + (toX - x) * share,
            y: y + (toY - y) * share,
          })),
        });
      await touch('touchStart', 0);
      for (let i = 1; i <= 5; i++) await touch('touchMove', i / 5);
      await protocol.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };

    expect(await page.getByRole('button', { name: 'Wipe' }).getAttribute('aria-pressed')).toBe('true');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const { x, y, width, height } = await page.locator('.panes').boundingBox();
    const [middle, handle] = [x + width / 2, y + height - 32];

    await page.touchscreen.tap(x + (width * 48.5) / 64, y + (height * 3.5) / 64);
    await eventually(() => page.locator('.inspector h2').innerText()).toBe('Pixel 48, 60');

    await swipe([middle, handle, x + width / 4, handle]);
    await eventually(() => page.url()).toMatch(/wipe=0\.2[456]/);

    await swipe([middle - 30, y + 100, middle - 90, y + 100], [middle + 30, y + 100, middle + 90, y + 100]);
    await eventually(() => page.url()).toContain('zoom=3&');
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);

    await page.getByTitle('Fit the picture').tap();
    await page.locator('[data-zoomed=false]').waitFor();
    await swipe([middle + 60, y + 250, middle + 60, y + 50]);
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);

    await control(page, 'pixels').evaluate((input) => input.scrollIntoView({ block: 'end' }));
    expect((await page.locator('.panes').boundingBox()).y).toBeGreaterThanOrEqual(0);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(y);
  });
}
