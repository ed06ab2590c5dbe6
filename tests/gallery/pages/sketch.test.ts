import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import {
  control,
  downloadBy,
  eventually,
  pixelsOf,
  press,
  statusOf,
  type,
  verdictOf,
} from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const IS_HARDWARE = process.env.DIPTYCH_TEST_DRIVER === 'hardware';
const visit = useGallery({ isHidden: true });

const AGREES = /^(exact|match)$/;

/** How far bytes are from the ramp, the right way up, with its blue at 0x33. */
function offRamp(bytes: ArrayLike<number>, width: number, height: number, gain = 1) {
  expect(bytes.length).toBe(width * height * 4);
  let worst = 0;
  for (let i = 0; i < bytes.length; i++) {
    const [x, y] = [((i >> 2) % width) + 0.5, height - Math.floor((i >> 2) / width) - 0.5];
    const wanted = [Math.min((x / width) * gain, 1) * 255, (y / height) * 255, 0x33, 255][i & 3];
    worst = Math.max(worst, Math.abs(bytes[i] - wanted));
  }
  return worst;
}

async function download(page, label: string) {
  await press(page, 'Save');
  return (await downloadBy(page, label)).bytes;
}

it('paints both panes in real pixels on a dense screen, and saves either as a PNG', async () => {
  const page = await visit('#/sketch/ramp?size=601x70&u.gain=0.5', { deviceScaleFactor: 2, isHidden: false });
  expect(await verdictOf(page)).toMatch(AGREES);
  for (const side of ['cpu', 'gpu']) {
    expect(offRamp(await pixelsOf(page, side), 601, 70, 0.5)).toBeLessThan(1);
    const png = decode(await download(page, `PNG from the ${side.toUpperCase()}`));
    expect(offRamp(png.data, 601, 70, 0.5)).toBeLessThan(1);
  }
  await eventually(() => page.locator('.captions').innerText()).toMatch(
    IS_HARDWARE ? /CPU.*\d ms.*GPU\s+shader.*\d ms/s : /CPU.*\d ms.*GPU\s+in software.*\d ms/s,
  );
});

it('shows a large picture on a small canvas until its tiles are there, and then every one of them', async () => {
  const before = () => {
    window.widths = [];
    const note = () => widths.push(document.querySelector('[data-side=cpu] canvas')?.width);
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  };
  const page = await visit('#/sketch/ramp?size=2100x24&u.slip=true', { before });
  expect(await verdictOf(page)).toBe('mismatch');
  expect([...new Set(await page.evaluate(() => widths.filter(Boolean)))]).toEqual([1050, 2100]);
  expect(offRamp(await pixelsOf(page, 'cpu'), 2100, 24, 1)).toBeLessThan(1);
  const map = await pixelsOf(page, 'difference');
  const unlikeGrey = (at: number) => map[at * 4] !== map[at * 4 + 2] || map[at * 4 + 3] < 255;
  expect([...Array(2100 * 24).keys()].filter(unlikeGrey)).toEqual([13 * 2100 + 20]);
});

it('keeps the state in the link, with back, forward, undo, presets and reset', async () => {
  const page = await visit('#/sketch/ramp?size=32');
  const link = () => page.url().split('?')[1];
  const gain = () => control(page, 'gain').inputValue();
  await type(page, 'gain', '0.12345');
  await eventually(link).toBe('v=1&size=32x32&u.gain=0.12345');
  await verdictOf(page);
  expect(offRamp(await pixelsOf(page, 'cpu'), 32, 32, 0.12345)).toBeLessThan(1);

  await page.goBack();
  await eventually(gain).toBe('1');
  await page.goForward();
  await eventually(gain).toBe('0.12345');

  await press(page, 'steep');
  await eventually(gain).toBe('2');
  await press(page, 'Randomise');
  await eventually(link).toContain('seed=');
  await press(page, 'Undo');
  await eventually(link).toBe('v=1&size=32x32&u.gain=2');
  await press(page, 'Reset');
  await eventually(link).toBe('v=1&size=32x32');
});

it('never shows a verdict beside a state that it does not belong to', async () => {
  const page = await visit('#/sketch/ramp?size=32', { isHidden: false });
  expect(await verdictOf(page)).toMatch(AGREES);
  const atNextPaint = await control(page, 'slip').evaluate(async (box) => {
    box.click();
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelector('.verdict-row').textContent;
  });
  expect(atNextPaint).toMatch(/^checking\D*$/);
  expect(await verdictOf(page)).toBe('mismatch');
  expect(await page.locator('.intended').innerText()).toMatch(/lesson.*slip = true.*adds a tenth/);
  await eventually(() => page.locator('.explanation summary').innerText()).toContain(
    'At 20, 10 from the bottom left',
  );
});

it('jumps to the worst pixel in both panes, and marks the first stage that differs', async () => {
  const page = await visit('#/sketch/ramp?size=128&u.slip=true');
  await press(page, 'Worst pixel');
  await page.locator('.inspector[aria-busy=false]').waitFor();
  expect(await page.locator('.inspector h2').innerText()).toBe('Pixel 20, 10');
  const rows = (await page.locator('.inspector tbody tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );
  expect(rows.slice(0, 2)).toEqual(['across 0.16016 0.16016', 'red ≠ first over tolerance 0.16016 0.26016']);

  // The marker lies on the pixel that a click there inspects.
  for (const side of ['cpu', 'gpu']) {
    const { x, y, width } = await page.locator(`[data-side=${side}] .marker`).boundingBox();
    expect(width).toBeGreaterThan(10);
    await page.mouse.click(x + width * 1.5, y - width / 2);
  }
  expect(await page.locator('.inspector h2').innerText()).toBe('Pixel 22, 12');
  await page.keyboard.press('ArrowLeft');
  await eventually(() => page.url()).toContain('pixel=21,12');
});

it('tells proven edges from mismatches in the difference map', async () => {
  const page = await visit('#/sketch/tie?size=32x2&view=difference');
  expect(await verdictOf(page)).toBe('mismatch');
  const map = await pixelsOf(page, 'difference');
  const where = (colour: string) =>
    [...Array(64).keys()].filter((pixel) => String(map.slice(pixel * 4, pixel * 4 + 3)) === colour);
  expect(where('56,182,255')).toEqual([8, 40]);
  expect(where('255,106,31')).toEqual([62]);
});

it('shows a stage on both sides', async () => {
  const page = await visit('#/sketch/ramp?size=2x1');
  await page.getByRole('button', { name: /From left to right/ }).click();
  expect(await verdictOf(page)).toMatch(AGREES);
  for (const side of ['cpu', 'gpu'])
    expect(await pixelsOf(page, side)).toEqual([32, 32, 32, 255, 96, 96, 96, 255]);
});

it('plays, pauses and scrubs time, with no verdict while it runs', async () => {
  const page = await visit('#/sketch/ramp?size=8');
  await press(page, 'Play time');
  await eventually(async () => Number(await control(page, 'time').inputValue())).toBeGreaterThan(0.1);
  expect(await statusOf(page)).toBe('playing');
  await press(page, 'Pause time');
  expect(await verdictOf(page)).toMatch(AGREES);
  await page.getByLabel('Scrub time').fill('40');
  await eventually(() => page.url()).toMatch(/time=40$/);
  await verdictOf(page);
  for (const side of ['cpu', 'gpu']) expect((await pixelsOf(page, side))[2]).toBe(0x33 + 102);
});

it('steps, plays and rewinds a grid', async () => {
  const page = await visit('#/sketch/counter?size=4');
  const shown = async () => {
    expect(await verdictOf(page)).toMatch(AGREES);
    return [(await pixelsOf(page, 'cpu'))[0], (await pixelsOf(page, 'gpu'))[0]];
  };
  await press(page, 'Step forward');
  expect(await shown()).toEqual([5, 5]);
  await press(page, 'Rewind steps');
  expect(await shown()).toEqual([0, 0]);
  await type(page, 'steps', '196');
  await press(page, 'Play steps');
  await eventually(() => page.url()).toContain('u.steps=200');
  expect(await shown()).toEqual([200, 200]);
});

it("shows a prepared table in a context's very first picture", async () => {
  const page = await visit('#/sketch/slow?size=1');
  expect(await verdictOf(page)).toBe('exact');
  expect(await pixelsOf(page, 'gpu')).toEqual([191, 191, 191, 255]);
});

it('shows the progress of a slow prepare, and stops it', async () => {
  const page = await visit('#/sketch/slow?size=8&u.endless=true');
  expect(await page.getByRole('progressbar').evaluate((bar) => bar.value)).toBe(0.25);
  await press(page, 'Stop');
  expect(await statusOf(page)).toBe('stopped');
  await control(page, 'endless').evaluate((box) => box.click());
  expect(await verdictOf(page)).toBe('exact');
});

it('shows the twins and the plain p5.js sketch, which it saves as a project', async () => {
  const page = await visit('#/sketch/counter?size=8&u.steps=77');
  await press(page, 'Code');
  await eventually(() => page.locator('.code figcaption code').allInnerTexts()).toEqual([
    'sketches/counter.ts',
    'shaders/counter.step.frag',
    'shaders/counter.frag',
  ]);
  await press(page, 'As plain p5.js');
  await page.getByText('sketch.js', { exact: true }).waitFor();
  const shown = (await page.locator('.code').first().locator('.line').allTextContents()).join('\n');
  expect(shown).toMatch(/77.*function setup.*function draw/s);

  const files = unzipSync(await download(page, 'p5.js project, as a zip'));
  expect(strFromU8(files['counter-p5/sketch.js']).trimEnd()).toBe(shown);
  expect(Object.keys(files)).toContain('counter-p5/p5.min.js');
});

it('times each backend, draws the chart, and marks the times as old after a change', async () => {
  const page = await visit('#/sketch/ramp?size=32&panel=timing', { isHidden: false });
  await page.locator('.chart canvas').waitFor();
  const text = await page.locator('.timing').innerText();
  for (const row of [
    'JavaScript, 1 thread',
    'SIMD, \\d+ threads?',
    'GPU draw',
    'GPU read-back',
    'GPU compile, once',
  ])
    expect(text).toMatch(new RegExp(`${row}\\s+[\\d.]+ ms\\s+[\\d.]+ ms`));
  expect(text.includes('software renderer')).toBe(!IS_HARDWARE);
  await press(page, 'steep');
  await page.getByText('These times are for earlier settings.').waitFor();
});
