import { expect, it } from 'vitest';
import { eventually, press, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

const KINDS = [
  'flip-y',
  'pixel-offset',
  'scale',
  'channel-order',
  'gamma',
  'premultiplied-alpha',
  'non-finite',
  'negative-mod',
  'sine-hash',
];

it('names the mistake of each switch, and agrees again once it is off', async () => {
  const page = await visit('#/why?size=96');
  const named = () => page.locator('.finding > strong').allInnerTexts();
  expect(await verdictOf(page)).toBe('match');
  expect(await page.getByRole('switch').count()).toBe(KINDS.length);

  for (const kind of KINDS) {
    await page.getByRole('switch', { name: kind }).press('Space');
    await eventually(named).toEqual(kind === 'sine-hash' ? [kind, 'rounding'] : [kind]);
    expect(await verdictOf(page)).toBe('mismatch');
    await press(page, 'All off');
    await eventually(named).toEqual([]);
  }
  expect(await verdictOf(page)).toBe('match');
});

it('gives a colour mistake no stage, though one of place beside it has one', async () => {
  const page = await visit('#/why?size=96&u.flipY=true&u.gamma=true');
  const places = () => page.locator('.finding .place').allTextContents();
  await eventually(places).toEqual(['first over tolerance at the stage “position”', '']);
});

it('marks a stage whose numbers differ within tolerance, and shows two numbers as two', async () => {
  const page = await visit('#/why?u.pixelOffset=true&pixel=255,256');
  await page.locator('.inspector[aria-busy=false]').waitFor();
  const rows = await page.locator('.inspector tbody tr').allInnerTexts();
  expect(rows.slice(0, 3).map((row) => row.replace(/\s+/g, ' ').trim())).toEqual([
    expect.stringMatching(/^position ≈ -0.0068 0.0068 -0.0137 -?0.0000$/),
    expect.stringMatching(/^local ≠ first over tolerance( [\d.]+){4}$/),
    expect.stringMatching(/^chance ([\d.]+) \1$/),
  ]);
  expect(await page.getByText('within tolerance.').isVisible()).toBe(true);
});

it('hides the answer, in the address too, while a room guesses', async () => {
  const page = await visit('#/why?size=96&u.gamma=true&panel=debug&pixel=1,1');
  const named = () => page.locator('.finding > strong').allInnerTexts();
  const told = () => page.locator('.finding, .three, .panel, .deeper, .switches :is(input, code)').count();
  await eventually(named).toEqual(['gamma']);
  await press(page, 'Hide the answer');
  expect([await told(), await verdictOf(page)]).toEqual([0, 'mismatch']);
  await eventually(() => page.url()).toMatch(/#\/why$/);

  await press(page, 'Surprise me');
  expect([await verdictOf(page), await told()]).toEqual(['mismatch', 0]);
  expect(page.url()).toMatch(/#\/why$/);
  await press(page, 'Show the answer');
  const made = await page.getByRole('switch', { checked: true }).getAttribute('aria-label');
  expect(made).not.toBe('gamma');
  await eventually(named).toContain(made);
  await page.reload();
  await eventually(named).toContain(made);
});

it('keeps its switches in the link, and gives the code of a fix to copy', async () => {
  const page = await visit('#/why?size=96', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('switch', { name: 'sine-hash' }).check();
  await eventually(() => page.url()).toMatch(/#\/why\?.*u\.sineHash=true/);
  await page.reload();

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await press(page, 'Copy the code: In the shader');
  await eventually(copied).toMatch(/^float sineHash\(vec2 p\) \{\n.*16777216\.0;\n\}$/s);
  await press(page, 'Copy the code: In the reference');
  await eventually(copied).toMatch(/^function sineHash\(x, y\) \{\n.*16777216;\n\}$/s);
  expect(await page.locator('.finding .place').first().innerText()).toMatch(
    /“chance”.*why-they-differ\.frag:20/,
  );
});
